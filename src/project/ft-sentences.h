/* ft-sentences.h: building the warnings and the paragraphs of methods of an analysis. */
#pragma once

#include <glib.h>

void ft_sentences_add (GStrvBuilder *sentences, const char *format, ...) G_GNUC_PRINTF (2, 3);

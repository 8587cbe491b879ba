#include "project/ft-sentences.h"

void
ft_sentences_add (GStrvBuilder *sentences, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *text = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  g_strv_builder_add (sentences, text);
}

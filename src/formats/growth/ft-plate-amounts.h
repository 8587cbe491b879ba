/* ft-plate-amounts.h: concentrations as people type them in a plate map, such as "5 mM" or "Erlotinib 50 nM". */
#pragma once

#include <glib.h>

/* The amount in µM, or NAN unless @text is just a number and a molar unit. */
double ft_plate_parse_amount (const char *text);

/* The drug in a name that ends or starts with its dose, which goes to @micromolar; NULL for any other @text. */
char *ft_plate_split_treatment (const char *text, double *micromolar);

/* Whether a treatment of this name, such as "0.1% DMSO", is no treatment. */
gboolean ft_plate_names_control (const char *name);

/* The options of `cells`. */
#include "base/ft-i18n.h"
#include "project/cells/ft-cell-analyses.h"

const FtOptionSpec ft_option_min_genes = {
  .name = "cells.min-genes",
  .label = N_ ("Fewest genes"),
  .description = N_ ("Remove cells in which fewer genes are detected"),
  .type = FT_OPTION_INTEGER,
  .fallback = "500",
  .allowed = { 0, 1e6 },
};

const FtOptionSpec ft_option_max_genes = {
  .name = "cells.max-genes",
  .label = N_ ("Most genes"),
  .description = N_ ("Remove cells in which more genes are detected"),
  .type = FT_OPTION_INTEGER,
  .fallback = "10000",
  .allowed = { 1, 1e9 },
};

const FtOptionSpec ft_option_min_counts = {
  .name = "cells.min-counts",
  .label = N_ ("Fewest counts"),
  .description = N_ ("Remove cells with fewer counts"),
  .type = FT_OPTION_INTEGER,
  .fallback = "1000",
  .allowed = { 0, 1e9 },
};

const FtOptionSpec ft_option_max_counts = {
  .name = "cells.max-counts",
  .label = N_ ("Most counts"),
  .description = N_ ("Remove cells with more counts"),
  .type = FT_OPTION_INTEGER,
  .fallback = "100000",
  .allowed = { 1, 1e9 },
};

const FtOptionSpec ft_option_max_mitochondrial = {
  .name = "cells.max-mitochondrial",
  .label = N_ ("Most mitochondrial (%)"),
  .description = N_ ("Remove cells with a higher percentage of mitochondrial counts"),
  .type = FT_OPTION_NUMBER,
  .fallback = "12",
  .allowed = { 0, 100 },
};

const FtOptionSpec ft_option_max_ribosomal = {
  .name = "cells.max-ribosomal",
  .label = N_ ("Most ribosomal (%)"),
  .description = N_ ("Remove cells with a higher percentage of ribosomal protein counts"),
  .type = FT_OPTION_NUMBER,
  .fallback = "50",
  .allowed = { 0, 100 },
};

const FtOptionSpec ft_option_max_doublet_score = {
  .name = "cells.max-doublet-score",
  .label = N_ ("Highest doublet score"),
  .description = N_ ("Remove cells with a higher doublet score; try 0.15, while 1 keeps all"),
  .type = FT_OPTION_NUMBER,
  .fallback = "1",
  .allowed = { 0, 1 },
};

const FtOptionSpec ft_option_variable_genes = {
  .name = "cells.variable-genes",
  .label = N_ ("Variable genes"),
  .description = N_ ("How many of the most variable genes to use"),
  .type = FT_OPTION_INTEGER,
  .fallback = "2000",
  .allowed = { 1, 20000 },
};

const FtOptionSpec ft_option_cell_components = {
  .name = "cells.components",
  .label = N_ ("Principal components"),
  .description = N_ ("How many principal components to keep"),
  .type = FT_OPTION_INTEGER,
  .fallback = "35",
  .allowed = { 2, 200 },
};

const FtOptionSpec ft_option_harmony = {
  .name = "cells.harmony",
  .label = N_ ("Align samples"),
  .description = N_ ("Remove the differences between samples with Harmony"),
  .type = FT_OPTION_FLAG,
  .fallback = "yes",
};

const FtOptionSpec ft_option_harmony_strength = {
  .name = "cells.harmony-strength",
  .label = N_ ("Alignment strength"),
  .description = N_ ("Harmony’s theta; raise it if clusters still follow the samples"),
  .type = FT_OPTION_NUMBER,
  .fallback = "2",
  .allowed = { 0, 6 },
};

const FtOptionSpec ft_option_cell_neighbours = {
  .name = "cells.neighbours",
  .label = N_ ("Neighbours"),
  .description = N_ ("How many nearest cells each is joined to, counting itself"),
  .type = FT_OPTION_INTEGER,
  .fallback = "15",
  .allowed = { 2, 200 },
};

const FtOptionSpec ft_option_cell_resolution = {
  .name = "cells.resolution",
  .label = N_ ("Resolution"),
  .description = N_ ("Higher values give more and smaller clusters"),
  .type = FT_OPTION_NUMBER,
  .fallback = "0.5",
  .allowed = { 0.001, 100 },
};

/* ft-cobra-attachments.h: the users' tables that the genome-scale analyses read. The loaders are in formats/cobra/. */
#pragma once

/* A grid of reactions by cells (cobra/ft-level-grid.h), from ft_scores_file_load(). */
#define FT_SCORES_ATTACHMENT "activity-scores"

/* A grid of genes or reactions by samples, from ft_levels_file_load(). */
#define FT_LEVELS_ATTACHMENT "gene-levels"

/* Other names of the model's genes (cobra/ft-gene-match.h), from ft_gene_aliases_file_load(). Optional. */
#define FT_GENE_ALIASES_ATTACHMENT "gene-aliases"

/* Metabolic tasks (cobra/ft-tasks.h), from ft_tasks_file_load(). Optional. */
#define FT_TASKS_ATTACHMENT "metabolic-tasks"

/* ft-module-nodes.h: which of a model's metabolites count when it is reduced to modules, and which count as one. */
#pragma once

#include "model/ft-model.h"

/* A class with this many members is a web, and is pooled. */
#define FT_LEAST_POOL 12

typedef struct
{
  size_t node;         /* The first metabolite of its pool, or itself. FT_NONE for a cofactor. */
  const char *pool_id; /* These two are NULL unless it is pooled. */
  const char *pool_name;
} FtModuleNode;

/* Returns one for each metabolite. Free it with g_free(). */
FtModuleNode *ft_module_nodes_new (const FtModel *model);

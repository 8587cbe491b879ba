/* ft-escher-file.h: reading the JSON that Escher saves a map as, version 1-0-0. */
#pragma once

#include "formats/escher/ft-escher-map.h"
#include "model/ft-model-index.h"

/* Of nodes, and of segments. The largest published maps have a tenth as many. */
#define FT_MAX_ESCHER_PARTS 200000

/* Returns the map as tables. Errors name the line or the part; the caller adds the file. */
FtTableSet *ft_escher_parse (GBytes *contents, GError **error);

/* Fails too if none of the map's reactions is in @network. Errors name the file. */
FtTableSet *ft_escher_file_load (const char *path, const FtModel *network, GError **error);

/* Whether @contents open as a map does, with a list. A COBRA model opens with an object. */
gboolean ft_escher_sniff (GBytes *contents);

/* What the map's @id is in @index, allowing for the older spelling of BiGG's ids: “EX_lac_L(e)” for “EX_lac__L_e”. */
FtIndex *ft_escher_index_reactions (const FtModel *network);
size_t ft_escher_find (FtIndex *index, const char *id);

/* Interned, and equal for the spellings of one id. */
const char *ft_escher_get_plain_id (const char *id);

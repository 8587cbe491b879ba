/* ft-sbml-layout.h: a model's drawing in SBML's layout package. */
#pragma once

#include "formats/ft-sbml-document.h"
#include "model/ft-model.h"

#define FT_LAYOUT_NS "http://www.sbml.org/sbml/level3/version1/layout/version1"

/* The layout that we write has this name. Any other was drawn for other sizes of card. */
#define FT_LAYOUT_NAME "Fluxtwin pathway"

/* Places the parts of @model as the first layout of its element, @node, has them. A drawing changes no result, so
 * whatever cannot be understood is left unplaced rather than refused. */
void ft_sbml_read_layout (const FtSbmlDocument *document, const xmlNode *node, FtModel *model);

/* Adds a layout to the element of @model, if it has a drawing. New ids avoid and join @taken_ids, which are interned.
 */
void ft_sbml_write_layout (xmlNode *node, const FtModel *model, GHashTable *taken_ids);

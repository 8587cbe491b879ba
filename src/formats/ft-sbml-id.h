/* ft-sbml-id.h: ids as genome-scale tools put them in SBML: after a prefix, with "__45__" for "-". All are interned. */
#pragma once

#include <glib.h>

#define FT_METABOLITE_PREFIX "M_"
#define FT_REACTION_PREFIX "R_"
#define FT_GENE_PREFIX "G_"

/* Whether an id may be used. */
typedef gboolean (*FtIdCheck) (const char *id);

/* Takes off the prefix, if any, and undoes the escapes, as far as @is_valid allows. */
const char *ft_sbml_decode_id (const char *id, const char *prefix, FtIdCheck is_valid);

/* Returns a valid SBML id that decodes to @id. */
const char *ft_sbml_encode_id (const char *id, const char *prefix);

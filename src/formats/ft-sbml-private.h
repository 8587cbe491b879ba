/* ft-sbml-private.h: the names that the SBML reader and writer share. */
#pragma once

#include <glib.h>

#define FT_SBML_NS "http://www.sbml.org/sbml/level3/version1/core"
#define FT_FBC_NS "http://www.sbml.org/sbml/level3/version1/fbc/version2"
#define FT_GROUPS_NS "http://www.sbml.org/sbml/level3/version1/groups/version1"
#define FT_ANNOTATION_NS_STEM "urn:fluxtwin:model:"
#define FT_ANNOTATION_NS FT_ANNOTATION_NS_STEM "1"

/* The letter for each bit of an FtAtomSet. */
#define FT_ATOM_LETTERS G_CSET_a_2_z G_CSET_A_2_Z

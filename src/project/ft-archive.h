/* ft-archive.h: a project as a COMBINE archive: a zip with a manifest. Both ways, it goes a member at a time. */
#pragma once

#include "project/ft-bundle.h"

#include <gsf/gsf.h>
#include <stdio.h>

gboolean ft_archive_write (FtProject *project, FILE *stream, GError **error);
FtProject *ft_archive_read (GsfInput *input, GError **error);
FtProject *ft_archive_parse (GBytes *contents, GError **error);

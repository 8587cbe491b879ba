/* ft-pages.h: the pages, in the order of the sidebar. */
#pragma once

#include <glib-object.h>

typedef struct
{
  const char *name;    /* The target of the action "win.page". */
  const char *title;   /* Marked with N_(), like the section. */
  const char *section; /* Starts a new part of the sidebar; otherwise NULL. */
  GType (*get_type) (void);
  const char *topic; /* Its part of the manual: a page of docs/, and perhaps "#" and a heading's anchor. */
} FtPageInfo;

extern const FtPageInfo ft_pages[];
extern const size_t ft_n_pages;

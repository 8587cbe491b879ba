#include "project/ft-recovery.h"

#include "base/ft-i18n.h"
#include "formats/ft-file.h"
#include "project/ft-bundle.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define SECONDS_TO_LOCK 60
#define ORIGIN "origin"
#define PRIVATE_MODE 0700

struct _FtRecovery
{
  char *folder;
  int lock;          /* The open folder, or -1. */
  FtBundle *written; /* What the folder holds, or NULL. */
};

static char *
dup_root (void)
{
  return g_build_filename (g_get_user_state_dir (), "fluxtwin", "recovery", NULL);
}

static FtRecovery *
new_named (const char *name)
{
  FtRecovery *self = g_new (FtRecovery, 1);
  g_autofree char *root = dup_root ();

  *self = (FtRecovery){ g_build_filename (root, name, NULL), -1, NULL };
  return self;
}

FtRecovery *
ft_recovery_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return new_named (name);
}

static void
release (FtRecovery *self)
{
  if (self->lock >= 0)
    close (self->lock);
  self->lock = -1;
  g_clear_pointer (&self->written, ft_bundle_free);
}

void
ft_recovery_free (FtRecovery *self)
{
  release (self);
  g_free (self->folder);
  g_free (self);
}

static gboolean
take_lock (FtRecovery *self)
{
  self->lock = open (self->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  return self->lock >= 0 && flock (self->lock, LOCK_EX | LOCK_NB) == 0;
}

GDateTime *
ft_recovery_dup_time (const FtRecovery *self)
{
  g_autofree char *head = g_build_filename (self->folder, FT_BUNDLE_HEAD, NULL);
  GStatBuf status;

  return g_stat (head, &status) == 0 ? g_date_time_new_from_unix_local (status.st_mtime) : NULL;
}

/* A folder without a head is what a crash during the first autosave leaves, unless it is so new that its owner has yet
 * to lock it. */
static gboolean
is_abandoned (const FtRecovery *self)
{
  GStatBuf status;

  return g_stat (self->folder, &status) == 0 && g_get_real_time () / G_USEC_PER_SEC - status.st_mtime > SECONDS_TO_LOCK;
}

FtRecovery *
ft_recovery_claim (void)
{
  g_autofree char *root = dup_root ();
  g_autoptr (GDir) listing = g_dir_open (root, 0, NULL);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autoptr (FtRecovery) self = new_named (name);
      g_autoptr (GDateTime) time = ft_recovery_dup_time (self);

      if (time != NULL && take_lock (self))
        return g_steal_pointer (&self);
      if (time == NULL && is_abandoned (self) && take_lock (self))
        ft_recovery_discard (self);
    }
  return NULL;
}

static GBytes *
fetch (gpointer source, const char *name)
{
  const FtRecovery *self = source;
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  return ft_file_load (path, NULL);
}

FtProject *
ft_recovery_read (FtRecovery *self, GError **error)
{
  FtProject *project = ft_bundle_unpack (fetch, self, error);

  if (project == NULL)
    g_prefix_error (error, _ ("Cannot open %s: "), self->folder);
  return project;
}

char *
ft_recovery_dup_origin (const FtRecovery *self)
{
  g_autofree char *path = g_build_filename (self->folder, ORIGIN, NULL);
  g_autofree char *origin = NULL;

  return g_file_get_contents (path, &origin, NULL, NULL) && *origin != '\0' ? g_steal_pointer (&origin) : NULL;
}

static gboolean
is_needed (const FtBundle *bundle, const char *name)
{
  return bundle != NULL && (g_str_equal (name, ORIGIN) || g_str_equal (name, FT_BUNDLE_HEAD) ||
                            g_ptr_array_find_with_equal_func (bundle->members, name, g_str_equal, NULL));
}

static void
prune (const FtRecovery *self)
{
  g_autoptr (GDir) listing = g_dir_open (self->folder, 0, NULL);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    if (!is_needed (self->written, name))
      unlinkat (self->lock, name, 0);
}

void
ft_recovery_discard (FtRecovery *self)
{
  if (self->lock < 0)
    return;
  g_clear_pointer (&self->written, ft_bundle_free);
  unlinkat (self->lock, FT_BUNDLE_HEAD, 0);
  prune (self);
  g_rmdir (self->folder);
  release (self);
}

static gboolean
ensure_folder (FtRecovery *self, GError **error)
{
  if (self->lock >= 0 && g_file_test (self->folder, G_FILE_TEST_IS_DIR))
    return TRUE;
  release (self);
  if (g_mkdir_with_parents (self->folder, PRIVATE_MODE) == 0 && take_lock (self))
    return TRUE;

  const int code = errno;

  g_set_error (error, G_FILE_ERROR, (int) g_file_error_from_errno (code), _ ("Cannot write to %s: %s."), self->folder,
               g_strerror (code));
  release (self);
  return FALSE;
}

static gboolean
store (gpointer sink, const char *name, GBytes *contents, GError **error)
{
  const FtRecovery *self = sink;
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  return ft_file_save (path, contents, error);
}

/* The head is last, and nothing that the old one names goes until then, so the folder is whole at every moment. */
gboolean
ft_recovery_write (FtRecovery *self, FtProject *project, const char *origin, GError **error)
{
  g_autoptr (GBytes) origin_text = g_bytes_new (origin != NULL ? origin : "", origin != NULL ? strlen (origin) : 0);
  g_autoptr (FtBundle) bundle =
      ensure_folder (self, error) ? ft_bundle_pack (project, self->written, store, self, error) : NULL;
  g_autoptr (GBytes) head = bundle != NULL ? ft_bundle_new_head (bundle->index) : NULL;

  if (head == NULL || !store (self, ORIGIN, origin_text, error) || !store (self, FT_BUNDLE_HEAD, head, error))
    return FALSE;

  g_clear_pointer (&self->written, ft_bundle_free);
  self->written = g_steal_pointer (&bundle);
  prune (self);
  return TRUE;
}

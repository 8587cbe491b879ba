/* Inflating is serial, so the workers take turns at it, and parse while another has its turn. */
#include "formats/cells/ft-lines.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-file.h"

#include <errno.h>
#include <fcntl.h>
#include <isa-l/igzip_lib.h>
#include <sys/stat.h>
#include <unistd.h>

#define BLOCK_BYTES ((size_t) 1 << 20)
#define INPUT_BYTES ((size_t) 1 << 18)
#define HEAD_LINES 32
#define MAX_BLANK_MB 200
#define MAX_LINE_BYTES ((size_t) FT_MAX_LINE_MB << 20)
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

struct _FtLines
{
  int descriptor;   /* Negative for text in memory. */
  GBytes *contents; /* NULL for a file. */
  size_t n_stored;  /* 0 if unknown. */
  size_t n_read;
  size_t n_unpacked;
  int limit_mb; /* 0 for none. */
  guint8 input[INPUT_BYTES];
  struct inflate_state state; /* Its input fields also serve a plain file. */
  gboolean is_gzip;
  gboolean is_at_end;
  gboolean has_feed;
  gboolean uses_returns; /* Lines end with a carriage return alone. */

  GString *head;
  GString *rest; /* The start of the line after the latest block. */
  size_t n_lines_done;
};

typedef struct
{
  FtLines *lines;
  FtBlockFunc parse;
  FtBlockFunc keep;
  gpointer job;
  const FtRun *run;

  GMutex reading;
  size_t n_taken;
  size_t n_steps;

  GMutex keeping;
  GCond turn;
  size_t n_kept;
  size_t n_blank;
  GError *error;
} Parsing;

/* Tops the input up to two bytes at least, which is gzip's signature, unless the file ends first. */
static gboolean
refill (FtLines *self, GError **error)
{
  struct inflate_state *state = &self->state;

  while (state->avail_in < 2)
    {
      guint8 *free_space = self->input + state->avail_in;
      ssize_t n = 0;

      if (state->avail_in == 1)
        self->input[0] = *state->next_in;
      state->next_in = self->input;
      if (self->contents == NULL)
        n = TEMP_FAILURE_RETRY (read (self->descriptor, free_space, INPUT_BYTES - 1));
      else if (self->n_read < self->n_stored)
        {
          n = (ssize_t) MIN (INPUT_BYTES - 1, self->n_stored - self->n_read);
          memcpy (free_space, (const char *) g_bytes_get_data (self->contents, NULL) + self->n_read, (size_t) n);
        }
      if (n <= 0)
        return n == 0 || ft_file_fail (error, errno);
      self->n_read += (size_t) n;
      state->avail_in += (guint32) n;
    }
  return TRUE;
}

static gboolean
is_at_gzip (const FtLines *self)
{
  return self->state.avail_in >= 2 && self->state.next_in[0] == 0x1f && self->state.next_in[1] == 0x8b;
}

static gboolean
inflate_some (FtLines *self, GError **error)
{
  struct inflate_state *state = &self->state;
  const guint32 n_in = state->avail_in;
  const guint32 n_out = state->avail_out;

  /* bgzip and cat make files of several members. */
  if (state->block_state == ISAL_BLOCK_FINISH)
    {
      self->is_at_end = !is_at_gzip (self);
      if (self->is_at_end)
        return TRUE;
      isal_inflate_reset (state);
    }
  state->crc_flag = ISAL_GZIP;
  if (isal_inflate (state) < 0 ||
      (state->avail_in == n_in && state->avail_out == n_out && state->block_state != ISAL_BLOCK_FINISH))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("It is compressed with gzip, but damaged or cut short."));
  return TRUE;
}

static void
copy_some (FtLines *self)
{
  struct inflate_state *state = &self->state;
  const guint32 n = MIN (state->avail_in, state->avail_out);

  memcpy (state->next_out, state->next_in, n);
  state->next_in += n;
  state->avail_in -= n;
  state->next_out += n;
  state->avail_out -= n;
  self->is_at_end = n == 0;
}

static gboolean
append_block (FtLines *self, GString *text, GError **error)
{
  const size_t start = text->len;
  gboolean is_read = TRUE;

  g_string_set_size (text, start + BLOCK_BYTES);
  self->state.next_out = (guint8 *) text->str + start;
  self->state.avail_out = BLOCK_BYTES;
  while (is_read && self->state.avail_out > 0 && !self->is_at_end)
    {
      is_read = refill (self, error);
      if (is_read && self->is_gzip)
        is_read = inflate_some (self, error);
      else if (is_read)
        copy_some (self);
    }
  g_string_truncate (text, text->len - self->state.avail_out);
  self->n_unpacked += text->len - start;
  self->has_feed = self->has_feed || memchr (text->str + start, '\n', text->len - start) != NULL;
  if (!self->has_feed && text->len > start)
    self->uses_returns |= memchr (text->str + start, '\r', text->len - start - 1) != NULL;
  if (self->uses_returns)
    g_strdelimit (text->str + start, "\r", '\n');
  return is_read;
}

static size_t
count_lines (const char *text, const char *end, size_t limit)
{
  size_t n = 0;

  for (; n < limit && (text = memchr (text, '\n', (size_t) (end - text))) != NULL; text++)
    n++;
  return n;
}

static void
pad (GString *text)
{
  const size_t length = text->len;

  g_string_set_size (text, length + FT_LINES_PADDING);
  memset (text->str + length, 0, FT_LINES_PADDING);
  g_string_truncate (text, length);
}

/* Leaves @text empty at the end of the file. */
static gboolean
read_lines (FtLines *self, GString *text, size_t n_wanted, GError **error)
{
  size_t n_lines = 0;
  size_t whole = 0;

  g_string_append_len (g_string_truncate (text, 0), self->rest->str, (gssize) self->rest->len);
  while (!self->is_at_end && n_lines < n_wanted && whole < MAX_LINE_BYTES)
    {
      const size_t start = text->len;

      if (!append_block (self, text, error))
        return FALSE;

      const char *last = memrchr (text->str + start, '\n', text->len - start);

      whole = last != NULL ? (size_t) (last + 1 - text->str) : whole;
      n_lines += count_lines (text->str + start, text->str + text->len, n_wanted);
      if (text == self->head && memchr (text->str + start, '\0', text->len - start) != NULL)
        {
          whole = text->len;
          break;
        }
      if (text->len - whole > MAX_LINE_BYTES)
        return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("A line may be at most %d MB."), FT_MAX_LINE_MB);
    }
  whole = self->is_at_end ? text->len : whole;
  g_string_append_len (g_string_truncate (self->rest, 0), text->str + whole, (gssize) (text->len - whole));
  g_string_truncate (text, whole);
  if (whole > 0 && text->str[whole - 1] != '\n')
    g_string_append_c (text, '\n');
  pad (text);
  return TRUE;
}

static FtLines *
start (int descriptor, GBytes *contents, size_t n_stored, GError **error)
{
  g_autoptr (FtLines) self = g_new0 (FtLines, 1);

  self->descriptor = descriptor;
  self->contents = contents;
  self->n_stored = n_stored;
  self->head = g_string_new (NULL);
  self->rest = g_string_new (NULL);
  isal_inflate_init (&self->state);
  if (!refill (self, error))
    return NULL;
  self->is_gzip = is_at_gzip (self);
  if (!read_lines (self, self->head, HEAD_LINES, error))
    return NULL;
  if (g_str_has_prefix (self->head->str, BYTE_ORDER_MARK))
    ft_lines_skip (self, self->head->str + strlen (BYTE_ORDER_MARK));
  return g_steal_pointer (&self);
}

FtLines *
ft_lines_open (const char *path, GError **error)
{
  const int descriptor = open (path, O_RDONLY | O_CLOEXEC);
  struct stat status;

  if (descriptor >= 0)
    return start (descriptor, NULL, fstat (descriptor, &status) == 0 ? (size_t) status.st_size : 0, error);
  ft_file_fail (error, errno);
  return NULL;
}

FtLines *
ft_lines_new (GBytes *contents, GError **error)
{
  return start (-1, g_bytes_ref (contents), g_bytes_get_size (contents), error);
}

void
ft_lines_free (FtLines *self)
{
  if (self->descriptor >= 0)
    close (self->descriptor);
  g_clear_pointer (&self->contents, g_bytes_unref);
  if (self->head != NULL)
    g_string_free (self->head, TRUE);
  g_string_free (self->rest, TRUE);
  g_free (self);
}

const char *
ft_lines_peek (const FtLines *self, size_t *length)
{
  if (length != NULL)
    *length = self->head->len;
  return self->head->str;
}

void
ft_lines_set_limit (FtLines *self, int megabytes)
{
  self->limit_mb = megabytes;
}

void
ft_lines_skip (FtLines *self, const char *next)
{
  self->n_lines_done += count_lines (self->head->str, next, G_MAXSIZE);
  pad (g_string_erase (self->head, 0, next - self->head->str));
}

/* Returns the block's place in the order. */
static size_t
take_block (Parsing *parsing, GString *text, gboolean *is_last, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&parsing->reading);
  FtLines *lines = parsing->lines;

  if (lines->limit_mb > 0 && lines->n_unpacked > (size_t) lines->limit_mb << 20)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_TOO_LARGE, _ ("A table may be at most %d MB."), lines->limit_mb);
      lines->is_at_end = TRUE;
    }
  else if (parsing->n_taken == 0)
    pad (g_string_append_len (text, lines->head->str, (gssize) lines->head->len));
  else if (g_cancellable_set_error_if_cancelled (parsing->run->cancellable, error) ||
           !read_lines (lines, text, 1, error))
    lines->is_at_end = TRUE;
  *is_last = lines->is_at_end;

  const size_t n_steps = lines->n_read < lines->n_stored ? lines->n_read * FT_READ_STEPS / lines->n_stored : 0;

  if (n_steps > parsing->n_steps)
    {
      ft_progress_advance (parsing->run->progress, n_steps - parsing->n_steps);
      parsing->n_steps = n_steps;
    }
  return parsing->n_taken++;
}

/* Takes @failure, which the file as a whole is to blame for unless it @is_on_line. */
static gboolean
keep_in_turn (Parsing *parsing, size_t place, FtLineBlock *block, GError *failure, gboolean is_on_line)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&parsing->keeping);

  while (parsing->n_kept != place)
    g_cond_wait (&parsing->turn, &parsing->keeping);
  if (is_on_line)
    g_prefix_error (&failure, _ ("line %zu: "), parsing->lines->n_lines_done + block->n_lines + 1);
  parsing->n_blank += block->n_blank;
  if (failure == NULL && parsing->n_blank > (size_t) MAX_BLANK_MB << 20)
    g_set_error (&failure, FT_ERROR, FT_ERROR_TOO_LARGE, _ ("It has more than %d MB of blank lines or comments."),
                 MAX_BLANK_MB);
  if (parsing->error == NULL && failure == NULL && parsing->keep != NULL)
    parsing->keep (parsing->job, block, &failure);
  if (parsing->error == NULL)
    parsing->error = g_steal_pointer (&failure);
  g_clear_error (&failure);
  parsing->lines->n_lines_done += block->n_lines;
  parsing->n_kept++;
  g_cond_broadcast (&parsing->turn);
  return parsing->error == NULL;
}

static gboolean
work (gpointer data, size_t index, size_t worker, GError **error)
{
  Parsing *parsing = data;
  g_autoptr (GString) text = g_string_new (NULL);

  for (gboolean is_last = FALSE; !is_last;)
    {
      GError *failure = NULL;
      const size_t place = take_block (parsing, text, &is_last, &failure);
      FtLineBlock block = { text->str, text->str + text->len, worker, 0, 0 };
      const gboolean is_on_line = failure == NULL && !parsing->parse (parsing->job, &block, &failure);

      is_last |= !keep_in_turn (parsing, place, &block, failure, is_on_line);
    }
  return TRUE;
}

gboolean
ft_lines_parse (FtLines *self, FtBlockFunc parse, FtBlockFunc keep, gpointer job, const FtRun *run, GError **error)
{
  Parsing parsing = { .lines = self, .parse = parse, .keep = keep, .job = job, .run = run };

  g_mutex_init (&parsing.reading);
  g_mutex_init (&parsing.keeping);
  g_cond_init (&parsing.turn);

  const gboolean has_run = ft_run_chunks (run, self->is_at_end ? 1 : ft_run_get_n_workers (run), work, &parsing, error);

  g_mutex_clear (&parsing.reading);
  g_mutex_clear (&parsing.keeping);
  g_cond_clear (&parsing.turn);
  ft_progress_advance (run->progress, FT_READ_STEPS - parsing.n_steps);

  g_autoptr (GError) failure = parsing.error;

  if (!has_run || failure == NULL)
    return has_run;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

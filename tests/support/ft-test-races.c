/* Teaches ThreadSanitizer how GLib orders our threads. GLib is not instrumented and locks with bare futexes, so every
 * hand-over through it would look like a race. These hidden stand-ins catch our own calls alone, announce the ordering
 * that GLib promises, and pass each call on. A GLib function that orders threads needs one here once we use it. */
#include <gio/gio.h>

#ifdef __SANITIZE_THREAD__
#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <stdlib.h>

#define STAND_IN __attribute__ ((visibility ("hidden")))
#define REAL(function)                                                                                                 \
  ({                                                                                                                   \
    static __typeof__ (function) *found;                                                                               \
                                                                                                                       \
    if (__atomic_load_n (&found, __ATOMIC_RELAXED) == NULL)                                                            \
      __atomic_store_n (&found, dlsym (RTLD_NEXT, #function), __ATOMIC_RELAXED);                                       \
    __atomic_load_n (&found, __ATOMIC_RELAXED);                                                                        \
  })

const char *__tsan_default_options (void);
const char *__tsan_default_suppressions (void);

/* Only libraries use the C library's mutexes, and some of their calls are hidden below. */
const char *
__tsan_default_options (void)
{
  return "report_mutex_bugs=0";
}

/* Libraries are seen only when they call the C library, as to copy memory, and their own locks are not seen at all. */
const char *
__tsan_default_suppressions (void)
{
  return "called_from_lib:libglib-2.0.so\n"
         "called_from_lib:libgobject-2.0.so\n"
         "called_from_lib:libgio-2.0.so\n"
         "called_from_lib:libgtk-4.so\n"
         "called_from_lib:libgdk_pixbuf-2.0.so\n"
         "called_from_lib:librsvg-2.so\n"
         "called_from_lib:libpango-1.0.so\n"
         "called_from_lib:libpangoft2-1.0.so\n"
         "called_from_lib:libpangocairo-1.0.so\n"
         "called_from_lib:libharfbuzz.so\n"
         "called_from_lib:libfontconfig.so\n"
         "called_from_lib:libcairo.so\n"
         "race:_dl_deallocate_tls\n";
}

/* Freeing counts as a write only if it is done from here. */
STAND_IN void
g_free (gpointer memory)
{
  free (memory);
}

STAND_IN void
g_mutex_lock (GMutex *mutex)
{
  REAL (g_mutex_lock) (mutex);
  __tsan_acquire (mutex);
}

STAND_IN void
g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  REAL (g_mutex_unlock) (mutex);
}

STAND_IN void
g_cond_wait (GCond *condition, GMutex *mutex)
{
  __tsan_release (mutex);
  REAL (g_cond_wait) (condition, mutex);
  __tsan_acquire (mutex);
}

#undef g_once_init_enter
#undef g_once_init_leave

STAND_IN gboolean
g_once_init_enter (volatile void *location)
{
  const gboolean is_first = REAL (g_once_init_enter) (location);

  __tsan_acquire ((void *) location);
  return is_first;
}

STAND_IN void
g_once_init_leave (volatile void *location, gsize result)
{
  __tsan_release ((void *) location);
  REAL (g_once_init_leave) (location, result);
}

STAND_IN void
g_async_queue_push (GAsyncQueue *queue, gpointer item)
{
  __tsan_release (item);
  REAL (g_async_queue_push) (queue, item);
}

STAND_IN gpointer
g_async_queue_pop (GAsyncQueue *queue)
{
  gpointer item = REAL (g_async_queue_pop) (queue);

  __tsan_acquire (item);
  return item;
}

/* Whoever drops the last reference comes after all who dropped one before. The lock, which the sanitizer cannot see,
 * keeps the announcements in the order of the drops. */
static GRecMutex drops;

static void
begin_drop (gpointer counted)
{
  g_rec_mutex_lock (&drops);
  __tsan_acquire (counted);
  __tsan_release (counted);
}

#define STAND_IN_FOR_UNREF(function, Pointer)                                                                          \
  STAND_IN void function (Pointer counted)                                                                             \
  {                                                                                                                    \
    begin_drop (counted);                                                                                              \
    REAL (function) (counted);                                                                                         \
    g_rec_mutex_unlock (&drops);                                                                                       \
  }

STAND_IN_FOR_UNREF (g_array_unref, GArray *)
STAND_IN_FOR_UNREF (g_bytes_unref, GBytes *)
STAND_IN_FOR_UNREF (g_hash_table_unref, GHashTable *)
STAND_IN_FOR_UNREF (g_ptr_array_unref, GPtrArray *)

STAND_IN void
g_atomic_rc_box_release_full (gpointer counted, GDestroyNotify clear)
{
  begin_drop (counted);
  REAL (g_atomic_rc_box_release_full) (counted, clear);
  g_rec_mutex_unlock (&drops);
}

STAND_IN gboolean
g_atomic_ref_count_dec (gatomicrefcount *count)
{
  return g_atomic_int_dec_and_test (count);
}

/* A task's work comes after its start, and its callback after its work. */
typedef struct
{
  GAsyncReadyCallback callback;
  GTaskThreadFunc work;
} TaskFunctions;

#define FUNCTIONS_KEY "ft-test-races"

static TaskFunctions *
enter_task (GTask *task)
{
  __tsan_acquire (task);
  return g_object_get_data (G_OBJECT (task), FUNCTIONS_KEY);
}

static void
call_back (GObject *source, GAsyncResult *task, gpointer data)
{
  enter_task (G_TASK (task))->callback (source, task, data);
}

static void
call_work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  enter_task (task)->work (task, source, data, cancellable);
  __tsan_release (task);
}

STAND_IN GTask *
g_task_new (gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = REAL (g_task_new) (source, cancellable, call_back, data);
  TaskFunctions *functions = g_new0 (TaskFunctions, 1);

  functions->callback = callback;
  g_object_set_data_full (G_OBJECT (task), FUNCTIONS_KEY, functions, REAL (g_free));
  return task;
}

STAND_IN void
g_task_run_in_thread (GTask *task, GTaskThreadFunc work)
{
  enter_task (task)->work = work;
  __tsan_release (task);
  REAL (g_task_run_in_thread) (task, call_work);
}
#endif

/* What GLib leaks on purpose, hidden from LeakSanitizer. Suppressions could not do it: GLib has no frame pointers, so
 * no quick stack trace marks these out. */
#include <glib.h>

#ifdef __SANITIZE_ADDRESS__
#include <dlfcn.h>
#include <sanitizer/lsan_interface.h>
#include <stdio.h>

/* The table of interned strings is abandoned whenever it grows, so that readers need no lock. The first is made while
 * the library loads. */
__attribute__ ((section (".preinit_array"), used)) static void (*before_libraries_load) (void) = __lsan_disable;

__attribute__ ((constructor)) static void
after_libraries_load (void)
{
  __lsan_enable ();
}

/* The later ones are made in these, which take the place of GLib's own for every library. */
#define EXCUSE(Type, function)                                                                                         \
  Type function (const char *text)                                                                                     \
  {                                                                                                                    \
    static __typeof__ (function) *real;                                                                                \
                                                                                                                       \
    __lsan_disable ();                                                                                                 \
    if (g_atomic_pointer_get (&real) == NULL)                                                                          \
      g_atomic_pointer_set (&real, dlsym (RTLD_NEXT, #function));                                                      \
                                                                                                                       \
    Type result = real (text);                                                                                         \
                                                                                                                       \
    __lsan_enable ();                                                                                                  \
    return result;                                                                                                     \
  }

EXCUSE (const char *, g_intern_string)
EXCUSE (const char *, g_intern_static_string)
EXCUSE (GQuark, g_quark_from_string)
EXCUSE (GQuark, g_quark_from_static_string)

#if !GLIB_CHECK_VERSION(2, 76, 0)
/* The names of the user's folders are abandoned each time a test is isolated, so they are kept reachable as each result
 * is printed. */
static void
print_and_keep_folders (const char *text)
{
  static GPtrArray *kept;

  if (g_str_has_prefix (text, "ok") || g_str_has_prefix (text, "not ok"))
    {
      const void *names[] = { g_get_home_dir (),         g_get_user_cache_dir (),    g_get_user_config_dir (),
                              g_get_user_data_dir (),    g_get_user_state_dir (),    g_get_user_runtime_dir (),
                              g_get_system_data_dirs (), g_get_system_config_dirs () };

      if (kept == NULL)
        kept = g_ptr_array_new ();
      g_ptr_array_add (kept, g_memdup2 (names, sizeof names));
    }
  fputs (text, stdout);
  fflush (stdout);
}

__attribute__ ((constructor)) static void
watch_results (void)
{
  g_set_print_handler (print_and_keep_folders);
}
#endif
#endif

#include "cli/ft-mpi.h"

#include "base/ft-error.h"
#include "base/ft-gather.h"

static int rank;

/* Starting MPI takes a third of a second even alone, so it waits for a launcher's mark. */
static gboolean
was_launched (void)
{
  return g_getenv ("OMPI_COMM_WORLD_SIZE") != NULL || g_getenv ("PMIX_RANK") != NULL || g_getenv ("PMI_RANK") != NULL;
}

gboolean
ft_mpi_is_leader (void)
{
  return rank == 0;
}

#ifdef FT_HAVE_MPI

#include <mpi.h>

/* MPI counts in int, and needs a buffer as large as the message. */
#define MESSAGE_BYTES ((size_t) 64 << 20)

static void
merge (guint8 *bytes, size_t n_bytes)
{
  for (size_t done = 0; done < n_bytes; done += MESSAGE_BYTES)
    MPI_Allreduce (MPI_IN_PLACE, bytes + done, (int) MIN (MESSAGE_BYTES, n_bytes - done), MPI_BYTE, MPI_BOR,
                   MPI_COMM_WORLD);
}

gboolean
ft_mpi_start (GError **error)
{
  int support = 0;
  int n_ranks = 1;

  if (!was_launched ())
    return TRUE;
  MPI_Init_thread (NULL, NULL, MPI_THREAD_FUNNELED, &support);
  MPI_Comm_rank (MPI_COMM_WORLD, &rank);
  MPI_Comm_size (MPI_COMM_WORLD, &n_ranks);
  ft_gather_join (&(FtRanks){ (size_t) rank, (size_t) n_ranks, merge });

  /* A launcher that is set up wrongly starts each process as the only rank, which this line gives away. */
  if (rank == 0)
    g_printerr ("MPI ranks: %d\n", n_ranks);
  return TRUE;
}

void
ft_mpi_stop (void)
{
  if (was_launched ())
    MPI_Finalize ();
}

#else

gboolean
ft_mpi_start (GError **error)
{
  const char *size = g_getenv ("OMPI_COMM_WORLD_SIZE");

  if (was_launched () && size != NULL && !g_str_equal (size, "1"))
    return ft_fail (error, FT_ERROR_USAGE,
                    "This build has no MPI, so every rank would do all the work. Build it with -Dmpi=enabled.");
  return TRUE;
}

void
ft_mpi_stop (void)
{
}

#endif

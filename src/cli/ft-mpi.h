/* ft-mpi.h: running as one of several ranks, under mpirun or srun. */
#pragma once

#include <glib.h>

/* Joins the other ranks, if a launcher started several. Fails if it did but this build has no MPI. */
gboolean ft_mpi_start (GError **error);
void ft_mpi_stop (void);

/* Whether this process is the one that prints and saves: the first rank, or the only one. */
gboolean ft_mpi_is_leader (void);

! PE 0 puts, and PE 1 gets the same word after a barrier of MPI.
program ordered_by_mpi
  use mpi
  implicit none
  include 'shmem.fh'
  integer, save :: word
  integer :: error, value
  call mpi_init(error)
  call shmem_init()
  value = 1
  if (shmem_my_pe() == 0) call shmem_integer_put(word, value, 1, 1)
  call shmem_quiet()
  call mpi_barrier(mpi_comm_world, error)
  if (shmem_my_pe() == 1) call shmem_integer_get(value, word, 1, 1)
  call shmem_finalize()
  call mpi_finalize(error)
end program

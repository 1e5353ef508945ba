! Reads what a neighbour puts, with no barrier between.
program racy
  implicit none
  include 'shmem.fh'
  integer :: first, cells(4, 0:2), me
  common /state/ first, cells
  call shmem_init()
  me = shmem_my_pe()
  call shmem_integer_put(cells(2, 1), me + 1, 1, mod(me + 1, shmem_n_pes()))
  print *, cells(2, 1)
  call shmem_finalize()
end program

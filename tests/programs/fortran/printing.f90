! The PEs print in turn. With an argument, PE 0 then ends the job.
program printing
  implicit none
  include 'shmem.fh'
  integer :: turn
  call shmem_init()
  do turn = 0, 199
    if (mod(turn, shmem_n_pes()) == shmem_my_pe()) print '(i0)', turn
    call shmem_barrier_all()
  end do
  if (command_argument_count() > 0 .and. shmem_my_pe() == 0) call shmem_global_exit(5)
  call shmem_finalize()
  stop 3
end program

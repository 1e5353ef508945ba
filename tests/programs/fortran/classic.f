! OpenSHMEM 1.4's interface, in fixed form. It declares some functions' types and not others'.
      program classic
      implicit none
      include 'mpp/shmem.fh'
      integer shmem_my_pe, my_pe, num_pes
      integer me, npes, right, left, code, i
      integer odd, lock, guard, counter, psync(SHMEM_REDUCE_SYNC_SIZE)
      integer ssync(SHMEM_SYNC_SIZE), gathered(64), mine
      real*8 total, term, work(SHMEM_REDUCE_MIN_WRKDATA_SIZE + 1)
      real*16, save :: wide, wsum, wwork(2)
      integer*8, save :: flag = 0
      character*5, save :: word
      character*20 vendor
      real cells(*), got(3)
      pointer (block, cells)
      common /reals/ total, term, work
      common /words/ odd, lock, guard, counter, psync, ssync, gathered,
     &    mine
      data guard /7/
      call start_pes(0)
      me = shmem_my_pe()
      npes = shmem_n_pes()
      right = mod(me + 1, npes)
      left = mod(me + npes - 1, npes)
      if (my_pe() .ne. me .or. num_pes() .ne. npes) stop 1
      if (.not. shmem_pe_accessible(right)) stop 2
      call shmem_info_get_name(vendor)
      if (vendor .ne. SHMEM_VENDOR_STRING) stop 3

      do i = 1, 2
          call shmem_set_lock(lock)
          call shmem_int4_set(counter,
     &        shmem_int4_fetch(counter, 0) + 1, 0)
          call shmem_clear_lock(lock)
      end do
      call shmem_character_put(word, 'hello', 5, right)
      call shmem_fence
      call shmem_int8_set(flag, 2_8**40, right)
      call shmem_int8_wait_until(flag, SHMEM_CMP_EQ, 2_8**40)
      if (word .ne. 'hello') stop 4
      call shmem_barrier_all
      if (me .eq. 0 .and. counter .ne. 2 * npes) stop 5
      if (guard .ne. 7) stop 6

      term = me
      call shmem_real8_sum_to_all(total, term, 1, 0, 0, npes, work,
     &    psync)
      if (total .ne. npes * (npes - 1) / 2) stop 7
      mine = me
      call shmem_fcollect4(gathered, mine, 1, 0, 0, npes, ssync)
      if (gathered(npes) .ne. npes - 1) stop 8
      call shmem_barrier_all
      wide = 1 + 2.0q0**(-100)
      call shmem_real16_sum_to_all(wsum, wide, 1, 0, 0, npes, wwork,
     &    psync)
      if (wsum .ne. npes * wide .or. wsum .eq. npes) stop 9

      call shpalloc(block, 0, code, 0)
      if (code .ne. -1) stop 10
      call shpalloc(block, 6, code, 1)
      do i = 1, 6
          cells(i) = 10 * me + i
      end do
      call shpclmove(block, 100000, code, 1)
      call shmem_real_iget(got, cells, 1, 2, 3, left)
      if (got(3) .ne. 10 * left + 5) stop 11
      call shpdeallc(block, code, 0)
      if (code .ne. 0) stop 12
      call shpdeallc(block, code, 0)
      if (code .ne. -4) stop 13
      end

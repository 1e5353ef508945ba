library_build = {
  'include_directories': private_headers,
  'gnu_symbol_visibility': 'hidden',
  'c_args': ['-DSOLOSHMEM_NO_GENERICS', '-fno-plt', '-fno-stack-protector',
    '-fopenmp-simd', '-ffp-contract=off',
    '-DSOLO_LIBRARY_TO_LAUNCHER="@0@/oshrun"'.format(library_to_bin)],
}
export_list = files('exports.map')

# All that the launcher and the PEs share.
common = static_library('common', kwargs: library_build, pic: true, sources: files(
  'base/sanitizer.c', 'base/system.c', 'base/text.c', 'job/finding.c', 'job/job.c',
  'job/settings.c'))

library_sources = files(
  'api/atomic.c', 'api/collective.c', 'api/extensions.c', 'api/library.c',
  'api/ordering.c', 'api/reduce.c', 'api/rma.c', 'api/signal.c', 'api/strided.c', 'api/teams.c',
  'api/wait.c',
  'route/collective.c', 'route/handles.c', 'route/life_cycle.c', 'route/memory.c',
  'route/point_to_point.c', 'route/single.c', 'route/steps.c',
  'check/buffers.c', 'check/collectives.c', 'check/local.c', 'check/locks.c',
  'check/matching.c', 'check/require.c',
  'race/burst.c', 'race/clocks.c', 'race/explain.c', 'race/history.c', 'race/operations.c',
  'race/race.c',
  'chaos/choices.c', 'chaos/held.c',
  'trace/trace.c',
  'coll/accumulator.c', 'coll/by_key.c', 'coll/exact.c', 'coll/exchange.c', 'coll/fronts.c',
  'coll/group.c', 'coll/reduce.c', 'coll/registry.c', 'coll/tree.c',
  'core/attach.c', 'core/ending.c', 'core/extents.c', 'core/handles.c', 'core/heap.c',
  'core/lock.c', 'core/printing.c', 'core/report.c', 'core/rma.c', 'core/runtime.c',
  'core/statics.c', 'core/symbols.c', 'core/wait.c', 'core/watch.c',
)

hook_sources = files(
  'race/hooks/atomics.c', 'race/hooks/gomp.c', 'race/hooks/memory.c', 'race/hooks/new.c',
  'race/hooks/ompt.c', 'race/hooks/threads.c')

# One build for each width of vector. The library chooses among them at run time.
is_x86 = host_machine.cpu_family() == 'x86_64'
# Long doubles have no vectors, and clang says so.
kernel_flags = library_build['c_args'] + compiler.get_supported_arguments('-Wno-pass-failed')
kernels = []
foreach name, flags : {
  'base': [],
  'avx2': is_x86 ? ['-mavx2'] : [],
  'avx512': is_x86 ? ['-mavx512bw', '-mavx512dq', '-mprefer-vector-width=512'] : [],
}
  kernels += static_library('kernels-' + name, 'coll/kernels.c', pic: true,
    kwargs: library_build + {'c_args': kernel_flags + flags
      + ['-DSOLO_KERNEL_TABLE=solo_kernels_' + name]})
endforeach

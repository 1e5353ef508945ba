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
  'base/process.c', 'base/sanitizer.c', 'base/socket.c', 'base/system.c', 'job/foreign.c',
  'base/text.c', 'job/finding.c', 'job/job.c',
  'job/settings.c'))

library_sources = files(
  'api/atomic.c', 'api/collective.c', 'api/extensions.c', 'api/library.c',
  'api/ordering.c', 'api/reduce.c', 'api/rma.c', 'api/signal.c', 'api/strided.c', 'api/teams.c',
  'api/wait.c',
  'route/collective.c', 'route/handles.c', 'route/life_cycle.c', 'route/memory.c',
  'route/point_to_point.c', 'route/single.c', 'route/steps.c',
  'tools/check/buffers.c', 'tools/check/collectives.c', 'tools/check/local.c', 'tools/check/locks.c',
  'tools/check/matching.c', 'tools/check/require.c',
  'tools/race/burst.c', 'tools/race/clocks.c', 'tools/race/explain.c', 'tools/race/history.c', 'tools/race/operations.c',
  'tools/race/race.c',
  'chaos/choices.c', 'chaos/held.c',
  'tools/trace/trace.c',
  'coll/accumulator.c', 'coll/by_key.c', 'coll/exact.c', 'coll/exchange.c', 'coll/teams.c',
  'coll/group.c', 'coll/reduce.c', 'coll/registry.c', 'coll/tree.c',
  'base/interruption.c', 'base/streams.c', 'memory/mapping.c', 'pe/join.c', 'pe/launcher.c', 'pe/sites.c', 'sync/job_barrier.c', 'pe/ending.c', 'memory/extents.c', 'pe/handles.c', 'memory/heap.c',
  'sync/lock.c', 'sync/printing.c', 'pe/report.c', 'sync/remote.c', 'pe/runtime.c',
  'memory/statics.c', 'memory/symbols.c', 'sync/wait.c', 'sync/watch.c',
)

hook_sources = files(
  'tools/race/hooks/atomics.c', 'tools/race/hooks/gomp.c', 'tools/race/hooks/memory.c', 'tools/race/hooks/new.c',
  'tools/race/hooks/ompt.c', 'tools/race/hooks/threads.c')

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

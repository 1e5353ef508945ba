library_build = {
  'include_directories': private_headers,
  'gnu_symbol_visibility': 'hidden',
  'c_args': ['-DSOLOSHMEM_NO_GENERICS', '-fno-plt', '-fno-stack-protector',
    '-fopenmp-simd', '-ffp-contract=off',
    '-DSOLO_LIBRARY_TO_LAUNCHER="@0@/oshrun"'.format(library_to_bin)]
    # A call's descriptor is zeroed with a few vector stores, and not with the slow `rep stos`.
    + compiler.get_supported_arguments('-mmemset-strategy=vector_loop:256:noalign,libcall:-1:noalign'),
}
export_list = files('exports.map')

# All that the launcher and the PEs share.
common = static_library('common', kwargs: library_build, pic: true, sources: files(
  'base/process.c', 'base/sanitizer.c', 'base/socket.c', 'base/system.c', 'base/text.c',
  'job/finding.c', 'job/foreign.c', 'job/gaps.c', 'job/job.c', 'job/settings.c', 'job/site.c',
  'job/stage.c',
))

library_sources = files(
  'api/atomic.c', 'api/collective.c', 'api/extensions.c', 'api/library.c', 'api/ordering.c',
  'api/reduce.c', 'api/rma.c', 'api/signal.c', 'api/strided.c', 'api/teams.c', 'api/wait.c',
  'base/interruption.c', 'base/redirect.c', 'base/streams.c', 'base/unwind.c',
  'arithmetic/accumulator.c', 'arithmetic/runs.c',
  'coll/active_sets.c', 'coll/by_key.c', 'coll/exact.c', 'coll/exchange.c', 'coll/group.c',
  'coll/reduce.c', 'coll/registry.c', 'coll/relay.c', 'coll/teams.c', 'coll/tree.c',
  'memory/bounds.c', 'memory/copy.c', 'memory/extents.c', 'memory/heap.c', 'memory/mapping.c',
  'memory/overruns.c', 'memory/statics.c', 'memory/streaming.c', 'memory/symbols.c',
  'pe/debugger.c', 'pe/ending.c', 'pe/handles.c', 'pe/join.c', 'pe/launcher.c', 'pe/map.c',
  'pe/report.c', 'pe/runtime.c', 'pe/sites.c', 'pe/stacks.c',
  'route/collective.c', 'route/handles.c', 'route/life_cycle.c', 'route/memory.c',
  'route/point_to_point.c', 'route/require.c', 'route/show.c',
  'sim/baton.c', 'sim/carriers.c', 'sim/chaos.c', 'sim/chaos_choices.c', 'sim/choosing.c',
  'sim/clocks.c', 'sim/direct.c', 'sim/flight.c', 'sim/forks.c', 'sim/links.c', 'sim/network.c',
  'sim/network_tool.c', 'sim/parcel.c', 'sim/polling.c', 'sim/scheduler.c', 'sim/scheduler_tool.c',
  'sim/spinning.c', 'sim/stopwatch.c', 'sim/story.c', 'sim/timeline.c', 'sim/turns.c',
  'sync/job_barrier.c', 'sync/lock.c', 'sync/printing.c', 'sync/wait.c', 'sync/watch.c',
  'tools/check/buffers.c', 'tools/check/collectives.c', 'tools/check/handles.c',
  'tools/check/local.c', 'tools/check/locks.c', 'tools/check/matching.c', 'tools/check/tool.c',
  'tools/check/unwritten.c', 'tools/check/work_arrays.c',
  'tools/race/accesses.c', 'tools/race/arena.c', 'tools/race/batches.c', 'tools/race/clocks.c',
  'tools/race/collectives.c', 'tools/race/explain.c', 'tools/race/history.c', 'tools/race/needed.c',
  'tools/race/objects.c', 'tools/race/observe.c', 'tools/race/port.c', 'tools/race/records.c',
  'tools/race/tool.c', 'tools/race/witnesses.c',
  'tools/trace/loops.c', 'tools/trace/records.c', 'tools/trace/trace.c',
)
# Apart, so that a test can link the library with another list.
tool_list = files('tools/list.c')

hook_sources = files(
  'tools/race/hooks/annotations.c',
  'tools/race/hooks/atomics.c',
  'tools/race/hooks/cxx.c',
  'tools/race/hooks/files.c',
  'tools/race/hooks/gomp.c',
  'tools/race/hooks/memory.c',
  'tools/race/hooks/ompt.c',
  'tools/race/hooks/strings.c',
  'tools/race/hooks/threads.c',
)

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
  kernels += static_library('kernels-' + name, 'arithmetic/kernels.c', pic: true,
    kwargs: library_build + {'c_args': kernel_flags + flags
      + ['-DSOLO_KERNEL_TABLE=solo_kernels_' + name]})
endforeach

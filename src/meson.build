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
  'model/finding.c', 'job/foreign.c', 'model/gaps.c', 'job/job.c', 'job/settings.c', 'model/site.c',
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
  'engine/scheduler/baton.c', 'engine/engines.c', 'engine/chaos/chaos.c', 'engine/chaos/choices.c', 'engine/scheduler/choosing.c',
  'engine/scheduler/clocks.c', 'engine/direct/direct.c', 'model/pending.c', 'engine/scheduler/forks.c', 'network/links.c', 'engine/scheduler/network.c',
  'engine/scheduler/network_tool.c', 'engine/deferred.c', 'engine/scheduler/polling.c', 'engine/scheduler/scheduler.c', 'engine/scheduler/scheduler_tool.c',
  'engine/scheduler/spinning.c', 'engine/scheduler/stopwatch.c', 'engine/scheduler/story.c', 'engine/scheduler/timeline.c', 'engine/scheduler/turns.c',
  'sync/job_barrier.c', 'sync/lock.c', 'sync/printing.c', 'sync/wait.c', 'sync/watch.c',
  'observe/check/buffers.c', 'observe/check/collectives.c', 'observe/check/handles.c',
  'observe/check/local.c', 'observe/check/locks.c', 'observe/check/matching.c', 'observe/check/tool.c',
  'observe/check/unwritten.c', 'observe/check/work_arrays.c',
  'observe/race/accesses.c', 'observe/race/arena.c', 'observe/race/batches.c', 'observe/race/clocks.c',
  'observe/race/collectives.c', 'observe/race/explain.c', 'observe/race/history.c', 'observe/race/needed.c',
  'observe/race/objects.c', 'observe/race/observe.c', 'intercept/port.c', 'observe/race/records.c',
  'observe/race/tool.c', 'observe/race/witnesses.c',
  'observe/trace/loops.c', 'observe/trace/records.c', 'observe/trace/trace.c',
)
# Apart, so that a test can link the library with another list.
tool_list = files('route/observers.c')

hook_sources = files(
  'intercept/instrumented/annotations.c',
  'intercept/instrumented/atomics.c',
  'intercept/instrumented/cxx.c',
  'intercept/instrumented/files.c',
  'intercept/instrumented/gomp.c',
  'intercept/instrumented/memory.c',
  'intercept/instrumented/ompt.c',
  'intercept/instrumented/strings.c',
  'intercept/instrumented/threads.c',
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

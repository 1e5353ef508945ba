library_build = {
  'include_directories': private_headers,
  'gnu_symbol_visibility': 'hidden',
  'c_args': ['-DSOLOSHMEM_NO_GENERICS', '-fno-plt', '-fno-stack-protector',
    '-fopenmp-simd', '-ffp-contract=off', '-fdata-sections',
    '-DSOLO_LIBRARY_TO_LAUNCHER="@0@/oshrun"'.format(library_to_bin)]
    # A call's descriptor is zeroed with a few vector stores, and not with the slow `rep stos`.
    + compiler.get_supported_arguments('-mmemset-strategy=vector_loop:256:noalign,libcall:-1:noalign'),
}
export_list = files('exports.map')

# All that the launcher may use. The library takes from it what it needs.
common = static_library('common', kwargs: library_build, pic: true,
  sources: files(run_command(list_sources, 'base', 'model', 'network', 'search', 'job',
    check: true).stdout().split()))

# The list of observers is apart, so that a test can link the library with another.
observer_list = files('route/observers.c')
library_sources = files(run_command(list_sources, 'api', 'route', 'intercept', 'observe', 'engine',
  'coll', 'sync', 'memory', 'pe', 'arithmetic', '--except', 'route/observers.c',
  'arithmetic/kernels.c', 'intercept/instrumented', check: true).stdout().split())
hook_sources = files(run_command(list_sources, 'intercept/instrumented', check: true).stdout().split())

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

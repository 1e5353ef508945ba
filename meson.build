project('soloshmem', 'c', version: '0.2.0', meson_version: '>=0.61',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2'])

compiler = meson.get_compiler('c')
# What Ubuntu 22.04 has. launcher/meson.build has the libraries' minimums.
oldest_compilers = {'gcc': '11', 'clang': '14'}
oldest_compiler = oldest_compilers.get(compiler.get_id(), '0')
assert(compiler.version().version_compare('>=' + oldest_compiler),
  'SoloSHMEM needs @0@ @1@ or later'.format(compiler.get_id(), oldest_compiler))
assert(compiler.has_function('closefrom'), 'SoloSHMEM needs glibc 2.34 or later')
add_project_arguments('-D_GNU_SOURCE', '-Wno-missing-field-initializers', '-Wshadow',
  '-DSOLO_VERSION="@0@"'.format(meson.project_version()), language: 'c')

bin_dir = get_option('prefix') / get_option('bindir')
library_dir = get_option('prefix') / get_option('libdir')
# A directory of our own, because other SHMEM libraries have a shmem.h too.
include_dir = get_option('prefix') / get_option('includedir') / 'soloshmem'
relative_path = [find_program('realpath'), '--canonicalize-missing', '--no-symlinks', '--relative-to']
library_to_bin = run_command(relative_path, library_dir, bin_dir, check: true).stdout().strip()

python = [find_program('python3'), '-B']
list_sources = [python, files('tools/dev/list-sources')]
subdir('tools/spec')

public_headers = include_directories('include')
private_headers = include_directories('include', 'src')
threads = dependency('threads')

# The library and the commands lie side by side in the build tree, and find each other there.
subdir('src')
library = shared_library('soloshmem', library_sources, observer_list, fortran_bindings,
  link_with: common, link_whole: kernels,
  kwargs: library_build, dependencies: threads, soversion: 1, version: '1.0.0', install: true,
  link_depends: export_list,
  link_args: ['-Wl,--version-script=' + meson.current_source_dir() / 'src/exports.map',
    '-Wl,-z,nodelete', '-static-libgcc',
    # The small variables then share a few pages, which each run of a search must copy.
    '-Wl,--sort-section=alignment'])
race_hooks = static_library('soloshmem-races', hook_sources, pic: true,
  # A loop that became a call of memset would be taken for the program's.
  kwargs: library_build + {'c_args': library_build['c_args'] + ['-fno-builtin'] + (is_x86 ? ['-mcx16'] : [])},
  override_options: ['optimization=3', 'b_sanitize=none'], install: true)
# As oshcc -g has them. A call that has become a jump, or has been merged with its twin, would be
# blamed on another line.
line_flags = ['-fno-optimize-sibling-calls']
if compiler.get_id() == 'gcc'
  line_flags += '-specs=' + meson.current_source_dir() / 'tools/package/lines.specs'
endif
soloshmem = declare_dependency(link_with: library, include_directories: public_headers,
  compile_args: ['-fno-plt'] + (get_option('debug') ? line_flags : []),
  dependencies: threads)
meson.override_dependency('soloshmem', soloshmem)

# Has gcc's compiler proper instrument the code, without its driver linking ThreadSanitizer.
configure_file(input: 'tools/package/races.specs', output: 'soloshmem-races.specs', copy: true,
  install_dir: library_dir)
configure_file(input: 'tools/package/lines.specs', output: 'soloshmem-lines.specs', copy: true,
  install_dir: library_dir)

# oshverify builds projects against this tree too, so it has packages of its own.
configure_file(input: 'tools/package/soloshmem.pc.in', output: 'soloshmem.pc', configuration: {
  'version': meson.project_version(), 'pkgconfig_to_prefix': '.', 'prefix_to_include': 'include',
  'prefix_to_library': '.', 'prefix_to_bin': '.'})
foreach name : ['SoloSHMEMConfig.cmake', 'SoloSHMEMConfigVersion.cmake']
  configure_file(input: 'tools/package' / name + '.in', output: name, format: 'cmake@',
    configuration: {'VERSION': meson.project_version(), 'PACKAGE_TO_LIBRARY': '.',
      'LIBRARY_TO_BIN': '.', 'LIBRARY_TO_INCLUDE': 'include'})
endforeach

subdir('launcher')
# In a subproject, `meson test` builds only what its tests name, and oshverify needs the hooks too.
oshrun = executable('oshrun', launcher_main, dependencies: launcher, link_depends: race_hooks,
  install: true)
meson.override_find_program('oshrun', oshrun)

wrappers = {}
foreach family : ['osh', 'shmem']
  wrappers += {family + 'cc': ['OSHCC_CC', 'cc'], family + 'fort': ['OSHCC_FC', 'gfortran']}
  foreach suffix : ['c++', 'cxx', 'CC']
    wrappers += {family + suffix: ['OSHCC_CXX', 'c++']}
  endforeach
endforeach
# A folder in which we go by other libraries' names.
other_names = ['liboshmem.so', 'libsma.so', 'libshmem.so', 'libsoloshmem.so.1']
run_command('mkdir', '-p', meson.current_build_dir() / 'soloshmem/lib', check: true)
foreach name : other_names
  run_command('ln', '-sfn', '../../libsoloshmem.so.1',
    meson.current_build_dir() / 'soloshmem/lib' / name, check: true)
endforeach
run_command('ln', '-sfn', 'oshrun', meson.current_build_dir() / 'shmemrun', check: true)
foreach name, wrapped : wrappers
  configure_file(input: 'tools/commands/oshcc.in', output: name, configuration: {
    'NAME': name, 'COMPILER_VARIABLE': wrapped[0], 'COMPILER': wrapped[1], 'LIBRARY_DIR': '.',
    'VERSION': meson.project_version(),
    'INCLUDE_DIR': 'include', 'DATA_DIR': meson.current_source_dir() / 'tools/commands'})
endforeach

oshverify = configure_file(input: 'tools/commands/oshverify.in', output: 'oshverify',
  configuration: {'BIN_TO_DATA': meson.current_source_dir() / 'tools/commands'})
meson.override_find_program('oshverify', oshverify)

# The library depends on all that this shares with it.
portable = custom_target('portable', output: 'portable', depends: library,
  depend_files: files('src/portable/members.h', 'src/portable/shmemx.h',
    'src/portable/shmemx_portable.c', 'src/portable/shmemx_portable.h'),
  command: [python, files('tools/package/bundle_portable.py'), generated_include_dir, '@OUTPUT@'],
  install: true, install_dir: get_option('datadir') / 'soloshmem')

subdir('tools/package')
layers = custom_target('layers', output: 'layers-hold', capture: true, build_by_default: true,
  depends: [library, oshrun], command: [python, files('tools/dev/check-layers')])
# What tools/setup builds. The default target of some versions of meson has the tests too.
alias_target('product', library, race_hooks, oshrun, portable, man_pages, layers)
if not meson.is_subproject()
  subdir('tests')
endif

# Built only on request, by tools/test or meson test, so that installing needs no Criterion.
criterion = dependency('criterion', required: false)
mpfr = dependency('mpfr', required: false)
if not criterion.found() or not mpfr.found()
  subdir_done()
endif

# A program that tests compile is not instrumented, but a sanitized library needs these loaded first.
sanitizer_libraries = get_option('b_sanitize') == 'none' ? '' : '-Wl,--no-as-needed -lasan -lubsan'
libm = compiler.find_library('m')

program_sources = {}
foreach name : ['conforming', 'misuse', 'scenarios']
  program_sources += {name: files(run_command(list_sources, 'programs' / name, check: true).stdout().split())}
endforeach
programs = [oshrun]
foreach name, sources : program_sources
  programs += executable(name, sources, 'programs/cases.c', build_by_default: false,
    include_directories: [private_headers, include_directories('programs')], link_with: common,
    c_args: ['-g', '-ffp-contract=off'], dependencies: [soloshmem, libm],
    override_options: ['optimization=' + (name == 'conforming' ? '1' : '0')])
endforeach

# The library again, with one more observer in its list, and with probes.
probed_list = custom_target(input: observer_list, output: 'list.c', capture: true,
  command: ['sed', 's/X(trace)/X(counting) X(trace)/', '@INPUT@'])
probed_library = shared_library('probed', probed_list, 'probes/counting_tool.c', 'probes/races.c',
  objects: library.extract_objects(library_sources), link_with: common, link_whole: kernels,
  kwargs: library_build, dependencies: threads, build_by_default: false,
  link_args: '-Wl,--wrap=solo_report_race')
programs += executable('probed', 'programs/cases.c', 'programs/probed/generated.c',
  'programs/probed/oracle.c', 'programs/probed/seam.c', build_by_default: false, c_args: '-g',
  include_directories: [private_headers, include_directories('programs')],
  link_with: [common, probed_library], override_options: ['optimization=1'])

# The collectives and the lock again, instrumented for the model of cache-line transfers.
if sanitizer_libraries == ''
  modelled = static_library('modelled', build_by_default: false,
    sources: files('../src/coll/exchange.c', '../src/coll/group.c', '../src/coll/posts.c', '../src/arithmetic/kernels.c',
      '../src/coll/reduce.c', '../src/coll/registry.c', '../src/coll/relay.c', '../src/coll/tree.c',
      '../src/memory/copy.c', '../src/sync/lock.c'),
    include_directories: private_headers, override_options: ['optimization=0'],
    c_args: ['-fsanitize=thread', '-fno-builtin', '-fopenmp-simd', '-DSOLOSHMEM_NO_GENERICS',
      '-DSOLO_KERNEL_TABLE=solo_kernels_base', '-include', meson.current_source_dir() / 'transfers/diverted.h']
      + compiler.get_supported_arguments('-Wno-tsan'))
  programs += executable('transfers', 'transfers/hooks.c', 'transfers/machine.c', 'transfers/transfers.c',
    '../src/memory/streaming.c',
    link_with: modelled, include_directories: private_headers, dependencies: launcher,
    build_by_default: false)
endif

# These go through oshcc, as a user's would.
foreach name, arguments : {
  'conforming-races': [program_sources['conforming'], files('programs/cases.c')],
  'memory_model': ['-fopenmp', files('programs/memory_model.c', 'programs/threads_model.c',
    'programs/cases.c')],
  'hazards': ['-fopenmp', files('programs/hazards.c', 'programs/cases.c')],
  'fences': [files('programs/scenarios/fences.c', 'programs/cases.c')],
  'families-races': ['-O1', files('programs/standalone/families.c')],
  'random_races': files('programs/random_races.c'),
  'race_free': ['-O2', files('programs/standalone/race_free.c')],
  'interpreter-races': files('programs/standalone/interpreter.c'),
}
  programs += custom_target(name, output: name, depends: [library, race_hooks],
    env: {'OSHCC_CC': 'gcc ' + sanitizer_libraries},
    depend_files: files('programs/cases.h', '../tools/commands/oshcc.in'),
    command: [meson.project_build_root() / 'oshcc', '--races', '-D_GNU_SOURCE', '-ffp-contract=off',
      '-I' + meson.project_source_root() / 'src', '-I' + meson.current_source_dir() / 'programs',
      arguments, '-o', '@OUTPUT@'])
endforeach

# Apart from the other scenarios, whose many globals would slow each run down.
programs += executable('litmus', 'programs/litmus.c', 'programs/cases.c', build_by_default: false,
  include_directories: [private_headers, include_directories('programs')], link_with: common,
  c_args: '-g', dependencies: soloshmem, override_options: ['optimization=0'])
programs += executable('interpreter', 'programs/standalone/interpreter.c', dependencies: soloshmem,
  build_by_default: false, link_args: '-Wl,-z,now')

foreach name : ['families', 'file_calls', 'set_up', 'signalled_fences', 'traffic']
  programs += executable(name, 'programs/standalone' / name + '.c', dependencies: soloshmem,
    build_by_default: false, c_args: '-g')
endforeach

# The sample programs, as mistakes-NAME.wrong, mistakes-NAME.fixed and so on.
foreach source : run_command(list_sources, 'mistakes', 'verdicts', 'rare', 'hard', check: true).stdout().split()
  name = source.replace('/', '-').split('.c')[0]
  cases = custom_target(name, input: source, output: [name + '.wrong', name + '.fixed'],
    depends: [library, race_hooks], depend_files: files('../tools/commands/oshcc.in'),
    env: {'OSHCC_CC': 'gcc ' + sanitizer_libraries},
    command: [files('support/build-case'), meson.project_build_root() / 'oshcc', '@INPUT@', '@OUTPUT@'])
  programs += cases[0]
endforeach

suite = executable('suite', build_by_default: false, link_depends: programs + [man_pages, portable],
  sources: files(run_command(list_sources, 'support', 'unit', 'launcher', 'tools', check: true).stdout().split(),
    '../src/arithmetic/accumulator.c', '../src/coll/tree.c', '../src/memory/extents.c'),
  c_args: ['-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
    '-DBUILD_DIR="@0@"'.format(meson.project_build_root()),
    '-DSANITIZER_LIBRARIES="@0@"'.format(sanitizer_libraries)],
  override_options: ['optimization=1'], link_with: kernels,
  dependencies: [criterion, mpfr, libm, launcher, soloshmem])
if meson.version().version_compare('>=0.62')
  test('suite', suite, timeout: 0, verbose: true) # or Criterion's closing line is hidden
else
  test('suite', suite, timeout: 0)
endif

launcher_libraries = [dependency('hwloc', version: '>=2.5'), dependency('liburing', version: '>=2.0'),
  dependency('libdw', version: '>=0.186'), dependency('jansson', version: '>=2.13'),
  dependency('zlib', version: '>=1.2')]
launcher_headers = include_directories('.', '../src')

page_parts = []
foreach part : ['page.html', 'page.js']
  page_parts += custom_target(input: 'profile' / part, output: part + '.inc', capture: true,
    command: ['sh', '-c', 'od -An -v -tu1 "$0" | sed -E "s/[0-9]+/&,/g"', '@INPUT@'])
endforeach

launcher_main = files('main.c')
launcher = declare_dependency(include_directories: launcher_headers,
  dependencies: launcher_libraries,
  link_with: static_library('launcher', page_parts, include_directories: launcher_headers,
    dependencies: launcher_libraries, link_with: common, sources: files(
  'common.c', 'loop.c', 'repeat.c', 'signals.c', 'supervisor.c',
  'diagnose/crash.c', 'diagnose/findings.c', 'diagnose/sources.c', 'diagnose/unchecked.c',
  'diagnose/waits.c',
  'explore/complete.c', 'explore/explore.c', 'explore/replay.c', 'explore/runner.c',
  'explore/schedule.c', 'explore/search.c', 'explore/shrink.c',
  'network/description.c', 'network/prediction.c', 'network/scaling.c',
  'options/hosts.c', 'options/modes.c', 'options/options.c', 'options/unit_tests.c',
  'output/files.c', 'output/output.c', 'output/sink.c',
  'profile/chrome.c', 'profile/page.c', 'profile/profile.c', 'profile/summary.c',
  'spawn/door.c', 'spawn/placement.c', 'spawn/processes.c', 'spawn/program.c',
)))

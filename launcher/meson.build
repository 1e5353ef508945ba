launcher_libraries = [dependency('hwloc', version: '>=2.5'), dependency('liburing', version: '>=2.0'),
  dependency('libdw', version: '>=0.186'), dependency('jansson', version: '>=2.13'),
  dependency('zlib', version: '>=1.2')]
launcher_headers = include_directories('.', '../src')

page_files = {
  'page.html': ['page.html'],
  'page.css': ['page.css'],
  'page.js': ['data.js', 'elements.js', 'tip.js', 'words.js', 'tables.js', 'view.js', 'lanes.js',
    'picker.js', 'timeline.js', 'traffic.js', 'main.js'],
}
page_parts = []
foreach part, names : page_files
  inputs = []
  foreach name : names
    inputs += 'profile/page' / name
  endforeach
  page_parts += custom_target(input: inputs, output: part + '.inc', capture: true,
    command: ['sh', '-c', 'od -An -v -tu1 "$@" | sed -E "s/[0-9]+/&,/g"', 'sh', '@INPUT@'])
endforeach

launcher_main = files('main.c')
launcher = declare_dependency(include_directories: launcher_headers,
  dependencies: launcher_libraries,
  link_with: static_library('launcher', page_parts, include_directories: launcher_headers,
    dependencies: launcher_libraries, link_with: common, sources: files(
  'common.c', 'loop.c', 'repeat.c', 'signals.c', 'supervisor.c',
  'diagnose/crash.c', 'diagnose/debugging.c', 'diagnose/findings.c', 'diagnose/sources.c',
  'diagnose/source_text.c', 'diagnose/unchecked.c', 'diagnose/waits.c',
  'explore/complete.c', 'explore/explore.c', 'explore/replay.c', 'explore/runner.c',
  'explore/schedule.c', 'explore/search.c', 'explore/shrink.c',
  'network/description.c', 'network/prediction.c', 'network/scaling.c',
  'options/hosts.c', 'options/modes.c', 'options/options.c', 'options/unit_tests.c',
  'output/files.c', 'output/output.c', 'output/sink.c',
  'profile/advice.c', 'profile/chrome.c', 'profile/page.c', 'profile/profile.c',
  'profile/statistics.c', 'profile/summary.c', 'profile/timeline.c',
  'spawn/debugger.c', 'spawn/door.c', 'spawn/placement.c', 'spawn/processes.c', 'spawn/program.c',
)))

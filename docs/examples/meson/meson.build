project('queue', 'c')

# An installed copy, or else the one in subprojects/soloshmem.
soloshmem = dependency('soloshmem', fallback: 'soloshmem')
oshrun = find_program(soloshmem.get_variable(pkgconfig: 'oshrun', default_value: 'oshrun'))
oshverify = find_program(soloshmem.get_variable(pkgconfig: 'oshverify', default_value: 'oshverify'))

# With this, a finding in code that gcc has optimised names the right line.
if meson.get_compiler('c').get_id() == 'gcc'
  add_project_arguments(soloshmem.get_variable(pkgconfig: 'lines', default_value: '-g'), language: 'c')
endif

work_queue = executable('work_queue', '../work_queue.c', dependencies: soloshmem)
foreach pes : ['1', '2', '5']
  test('queue.np' + pes, oshrun, args: ['-np', pes, '--check', work_queue])
endforeach

# oshverify makes its own builds from the sources.
test('queue_is_ready', oshverify, args: ['-np', '2', '--time', '10', files('../work_queue.c')])

engine_tests += [
]

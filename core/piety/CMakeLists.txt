add_subdirectory(model)
add_subdirectory(rules)
add_subdirectory(ledger)
add_subdirectory(plan)

add_subdirectory(shell)
add_subdirectory(amulet)
add_subdirectory(piety)
add_subdirectory(staff)

# What `cmake --install` and the Debian package hold.
include(GNUInstallDirs)
set(documents "${CMAKE_INSTALL_DATADIR}/doc/yendor-almanac")

set(CPACK_PACKAGE_CONTACT "Yendor Almanac developers" CACHE STRING "The package's maintainer, as: Name <address>")

# A package's manual page and changelog are compressed. With this variable set, CMake leaves the time out of them.
if(NOT DEFINED ENV{SOURCE_DATE_EPOCH})
    set(ENV{SOURCE_DATE_EPOCH} 1)
endif()
configure_file(yendor-almanac.6.in yendor-almanac.6 @ONLY)
file(ARCHIVE_CREATE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/yendor-almanac.6.gz"
    PATHS "${CMAKE_CURRENT_BINARY_DIR}/yendor-almanac.6" FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
configure_file(changelog.in changelog @ONLY)
file(ARCHIVE_CREATE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/changelog.gz"
    PATHS "${CMAKE_CURRENT_BINARY_DIR}/changelog" FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)

set_target_properties(yendor-almanac PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON) # for a Qt outside the system's folders
install(TARGETS yendor-almanac)
install(FILES yendor-almanac.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES org.yendor_almanac.YendorAlmanac.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES yendor-almanac.mime.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages" RENAME yendor-almanac.xml)
install(FILES ../icons/yendor-almanac.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/yendor-almanac.6.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES copyright "${CMAKE_CURRENT_BINARY_DIR}/changelog.gz" DESTINATION "${documents}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${documents}")

set(CPACK_PACKAGE_NAME yendor-almanac)
set(CPACK_PACKAGE_DESCRIPTION "An amulet encyclopedia, the odds of prayer and sacrifice in NetHack and
FIQHack, and a simulator of the wizard staff, in one window and on the command
line. It can follow a running game, and answer before the player asks.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils) # Debian keeps "games" for what is in /usr/games
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libqt6svg6) # the icon's plugin, which dpkg-shlibdeps cannot see
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
include(CPack)

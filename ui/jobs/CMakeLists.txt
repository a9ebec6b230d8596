add_library(clew_ui_jobs STATIC Job.cpp JobDialog.cpp JobSlot.cpp)
target_include_directories(clew_ui_jobs PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(clew_ui_jobs PUBLIC clew_maze clew_platform Qt6::Widgets Threads::Threads)
set_target_properties(clew_ui_jobs PROPERTIES AUTOMOC ON)

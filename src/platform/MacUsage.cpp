#ifdef __APPLE__

#include "platform/ProcessGroup.h"

#include <algorithm>
#include <libproc.h>
#include <mach/mach_time.h>
#include <sys/resource.h>

namespace clew::platform {

Usage ProcessGroup::usage()
{
    mach_timebase_info_data_t tick = {};
    mach_timebase_info(&tick);
    std::array<pid_t, 1024> members = {};
    proc_listpgrppids(static_cast<pid_t>(m_handle), members.data(), sizeof members);
    Usage now;
    for (const pid_t id : members) {
        rusage_info_v2 used = {};
        proc_taskinfo task = {};
        if (id != 0 &&
            proc_pid_rusage(id, RUSAGE_INFO_V2, reinterpret_cast<rusage_info_t*>(&used)) == 0 &&
            proc_pidinfo(id, PROC_PIDTASKINFO, 0, &task, sizeof task) > 0) {
            const auto ticks = used.ri_user_time + used.ri_system_time + used.ri_child_user_time +
                               used.ri_child_system_time;
            now.seconds += static_cast<double>(ticks) * tick.numer / tick.denom / 1e9;
            now.memoryBytes += static_cast<std::int64_t>(used.ri_phys_footprint);
            now.busy = now.busy || task.pti_numrunning > 0;
        }
    }
    now.seconds = std::max(now.seconds, m_usage.seconds); // An ended orphan's time is lost.
    return m_usage = now;
}

} // namespace clew::platform

#endif

#include "ui/tools.h"

#include "ui/amulet/amulettool.h"
#include "ui/piety/pietytool.h"
#include "ui/staff/stafftool.h"

namespace yendor::ui {

QList<Tool> almanacTools()
{
    const auto pictured = [](Tool tool, const QString& icon) {
        tool.icon = icon;
        return tool;
    };
    return {pictured(amuletTool(), ":/icons/amulets.svg"), pictured(pietyTool(), ":/icons/piety.svg"),
            pictured(staffTool(), ":/icons/staff.svg")};
}

} // namespace yendor::ui

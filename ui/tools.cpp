#include "ui/tools.h"

#include "ui/amulet/amulettool.h"
#include "ui/piety/pietytool.h"
#include "ui/staff/stafftool.h"

namespace yendor::ui {

QList<Tool> almanacTools()
{
    const auto placed = [](Tool tool, const QString& name) {
        tool.icon = QString(":/icons/%1.svg").arg(name);
        tool.chapter = name;
        return tool;
    };
    return {placed(amuletTool(), "amulets"), placed(pietyTool(), "piety"), placed(staffTool(), "staff")};
}

} // namespace yendor::ui

#include "ui/tools.h"

#include "ui/amulet/amulettool.h"
#include "ui/now/nowpage.h"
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
    const Tool amulets = placed(amuletTool(), "amulets");
    const Tool piety = placed(pietyTool(), "piety");
    return {placed(nowTool({amulets, piety}), "now"), amulets, piety, placed(staffTool(), "staff")};
}

} // namespace yendor::ui

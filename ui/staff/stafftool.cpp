#include "ui/staff/stafftool.h"

namespace yendor::ui {

Tool staffTool()
{
    return {.title = QObject::tr("Staff"), .covers = QObject::tr("Wizard staff patch")};
}

} // namespace yendor::ui

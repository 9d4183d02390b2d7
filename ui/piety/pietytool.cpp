#include "ui/piety/pietytool.h"

namespace yendor::ui {

Tool pietyTool()
{
    return {.title = QObject::tr("Piety"), .covers = QObject::tr("FIQHack")};
}

} // namespace yendor::ui

#include "ui/amulet/amulettool.h"

namespace yendor::ui {

Tool amuletTool()
{
    return {.title = QObject::tr("Amulets")};
}

} // namespace yendor::ui

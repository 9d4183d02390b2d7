#include "core/piety/model/form.h"

#include "core/common/datatable.h"
#include "core/piety/model/offering.h"

namespace yendor::piety {

Form formNamed(const QString& species)
{
    static const QStringList demons = [] {
        QStringList names;
        for (const DataRow& row : readDataTable("piety/demons.tsv")) {
            names << row.text("name");
        }
        return names;
    }();
    if (demons.contains(species, Qt::CaseInsensitive)) {
        return Form::Demon;
    }
    const auto corpse = corpseNamed(species, prayerVersions);
    return corpse && corpse->species->undead ? Form::Undead : Form::Ordinary;
}

} // namespace yendor::piety

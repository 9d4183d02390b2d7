#include "core/staff/spells.h"

#include "core/common/datatable.h"

namespace yendor::staff {

const QList<Spell>& spells()
{
    static const QList<Spell> all = [] {
        QList<Spell> list;
        for (const DataRow& row : readDataTable("staff/spells.tsv")) {
            list << Spell{.name = row.text("name"), .level = row.number("level"), .school = row.text("school")};
        }
        return list;
    }();
    return all;
}

const QStringList& spellNames()
{
    static const QStringList names = [] {
        QStringList list;
        for (const Spell& spell : spells()) {
            list << spell.name;
        }
        return list;
    }();
    return names;
}

const Spell* findSpell(const QString& name)
{
    const auto found = std::ranges::find_if(
        spells(), [&](const Spell& spell) { return spell.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == spells().end() ? nullptr : &*found;
}

} // namespace yendor::staff

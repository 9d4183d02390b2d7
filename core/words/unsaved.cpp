#include "core/words/unsaved.h"

#include "core/words/format.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>

namespace yendor {
namespace {

class UnsavedText
{
    Q_DECLARE_TR_FUNCTIONS(Unsaved)
};

} // namespace

QString autosaveTime(const QDateTime& time)
{
    return QLocale(QLocale::English, QLocale::UnitedKingdom).toString(time, "d MMM, HH:mm");
}

QString unsavedGameLabel(const Autosave::Unsaved& unsaved)
{
    const Snapshot& snapshot = unsaved.snapshot;
    const Game& game = snapshot.game;
    const auto role = game.piety.rows.isEmpty() ? game.status.role : game.piety.hero.role;
    QStringList facts{QFileInfo(snapshot.file).fileName(), role ? keyOf(*role) : QString()};
    if (game.status.turn) {
        facts << UnsavedText::tr("turn %1").arg(format::number(*game.status.turn));
    }
    if (const qsizetype events = game.piety.rows.size() + game.staff.actions.size(); events > 0) {
        facts << format::counted(events, UnsavedText::tr("event"), UnsavedText::tr("events"));
    }
    if (const qsizetype amulets = game.amulets.amulets.size(); amulets > 0) {
        facts << format::counted(amulets, UnsavedText::tr("amulet"), UnsavedText::tr("amulets"));
    }
    facts.removeAll(QString());
    const QString kind = !unsaved.lockDoubt.isEmpty() ? UnsavedText::tr("Locked game of %1")
                         : snapshot.replaced          ? UnsavedText::tr("Replaced game of %1")
                                                      : UnsavedText::tr("Unsaved game of %1");
    return kind.arg(autosaveTime(snapshot.time)) + (facts.isEmpty() ? QString() : " (" + facts.join(", ") + u')');
}

} // namespace yendor

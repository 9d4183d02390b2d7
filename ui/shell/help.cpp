#include "ui/shell/help.h"
#include "ui_shortcutsdialog.h"

#include <QMenuBar>
#include <QMessageBox>

namespace yendor::ui {
namespace {

class HelpText
{
    Q_DECLARE_TR_FUNCTIONS(Help)
};

TableModel::Row shortcutRow(const QString& place, const QList<QKeySequence>& keys, const QString& meaning)
{
    QStringList names;
    for (const QKeySequence& key : keys) {
        names << key.toString(QKeySequence::NativeText);
    }
    return {{.text = place, .muted = true}, {.text = names.join(", "), .bold = true}, {meaning}};
}

} // namespace

void showShortcuts(const QMenuBar& menus, QWidget* parent)
{
    QList<TableModel::Row> rows;
    for (const QAction* menu : menus.actions()) {
        for (const QAction* action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty()) {
                rows << shortcutRow(menu->iconText(), {action->shortcut()}, action->text().remove(u'&').remove(u'…'));
            }
        }
    }
    const QString list = HelpText::tr("Ledger, simulator");
    const QString either = HelpText::tr("Table, chart");
    rows << shortcutRow(list, {Qt::Key_Return, Qt::Key_F2}, HelpText::tr("Edit the row"))
         << shortcutRow(list, {QKeySequence::Delete}, HelpText::tr("Delete the selected rows"))
         << shortcutRow(HelpText::tr("Simulator"), {Qt::Key_A, Qt::Key_R, Qt::Key_C, Qt::Key_H, Qt::Key_W},
                        HelpText::tr("Apply, rest, cast, hit, wait"))
         << shortcutRow(HelpText::tr("Simulator"), {Qt::Key_L}, HelpText::tr("Log an apply from your game"))
         << shortcutRow(either, {QKeySequence::Copy}, HelpText::tr("Copy the rows or the picture"))
         << shortcutRow(either, {Qt::Key_Menu}, HelpText::tr("Sort, copy and export"))
         << shortcutRow(HelpText::tr("Chart"), {Qt::Key_Left, Qt::Key_Right}, HelpText::tr("Read out the values"))
         << shortcutRow(HelpText::tr("Name field"), {Qt::Key_Down}, HelpText::tr("List the names"));

    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::ShortcutsDialog form{};
    form.setupUi(dialog);
    form.shortcuts->table().setColumns(
        {{HelpText::tr("Where")}, {HelpText::tr("Keys")}, {HelpText::tr("What they do")}});
    form.shortcuts->table().setRows(rows);
    QObject::connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->resize(620, 540);
    dialog->open();
}

void showAbout(QWidget* parent)
{
    const QString text =
        HelpText::tr(
            "<h3>Yendor Almanac %1</h3>"
            "<p>Amulets, piety and the wizard staff, for NetHack players.</p>"
            "<p><b>Amulets</b> follow Kevin Hugo's amulet spoiler for NetHack 3.2.2, and the source of NetHack "
            "3.2.2, 3.4.3, 3.6.7, 5.0.0 and FIQHack 4.3.1.</p>"
            "<p><b>Piety</b> follows the NetHackWiki page \"Piety\", by the wiki's contributors, and the source "
            "of FIQHack 4.3.1 (commit 2a810aa).</p>"
            "<p><b>The staff</b> follows the notes to the wizard staff patch 0.2 for NetHack 3.4.2 and 3.4.3, by "
            "SmileyByte (André Bertelli), after an idea of Oscar Kind's. The patch itself could not be "
            "checked.</p>"
            "<p>Running on Qt %2. A distributed build is under the GPL-3.0, because it uses Qt Charts.</p>")
            .arg(QCoreApplication::applicationVersion(), qVersion());
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, HelpText::tr("About Yendor Almanac"), text, QMessageBox::Ok, parent);
    box->setIconPixmap(parent->windowIcon().pixmap(64));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace yendor::ui

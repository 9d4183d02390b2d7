#pragma once

#include "tests/support/testing.h"
#include "ui/charts/chartview.h"
#include "ui/shell/page.h"
#include "ui/tables/tableview.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/working.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QComboBox>
#include <QSignalSpy>
#include <QUndoStack>

namespace yendor::test {

/// The child with this object name and type. A test cannot go on without it.
template <typename Child = QWidget>
[[nodiscard]] Child* child(const QObject& parent, const char* name = "")
{
    auto* found = *name == '\0' ? parent.findChild<Child*>() : parent.findChild<Child*>(QString::fromLatin1(name));
    if (!found) {
        qFatal("No %s named \"%s\"", Child::staticMetaObject.className(), name);
    }
    return found;
}

/// Shows a window and makes it active, so that focus and shortcuts work.
inline void activate(QWidget& window)
{
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) {
        qFatal("The window did not become active");
    }
}

/// Replaces the text of a field by typing.
inline void typeInto(QWidget* field, const QString& text)
{
    field->setFocus();
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keyClick(field, Qt::Key_Delete);
    QTest::keyClicks(field, text);
}

inline void click(QWidget* widget)
{
    // Near the left edge, where a check box has its box.
    QTest::mouseClick(widget, Qt::LeftButton, {}, {std::min(8, widget->width() / 2), widget->height() / 2});
}

/// Goes to the item that starts with `text`, by the arrow keys.
inline void pick(QComboBox* box, const QString& text)
{
    const Qt::Key arrow = box->findText(text, Qt::MatchStartsWith) > box->currentIndex() ? Qt::Key_Down : Qt::Key_Up;
    for (int step = 0; step < box->count() && !box->currentText().startsWith(text); ++step) {
        QTest::keyClick(box, arrow);
    }
    QVERIFY2(box->currentText().startsWith(text), qPrintable(text));
}

inline void clickCell(QAbstractItemView* view, int row, int column = 0)
{
    const QModelIndex index = view->model()->index(row, column);
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
}

[[nodiscard]] inline QString cellText(const QAbstractItemView* view, int row, int column = 0)
{
    return view->model()->index(row, column).data().toString();
}

/// A page on show with a game of its own, and a QAbstractItemModelTester on the model of each of its views.
template <typename PageType>
struct ShownPage {
    explicit ShownPage(Game start = {})
        : document(std::move(start)), page(document)
    {
        for (const auto* view : page.template findChildren<QAbstractItemView*>()) {
            // A QListWidget's model is Qt's own, and cannot be tested as it is destroyed.
            if (view->model() && !view->inherits("QListWidget")) {
                new QAbstractItemModelTester(view->model(), view->model());
            }
        }
        page.resize(1100, 700);
        activate(page);
    }

    [[nodiscard]] const Game& game() const { return document.game(); }

    template <typename Child = QWidget>
    [[nodiscard]] Child* find(const char* name = "") const
    {
        return child<Child>(page, name);
    }

    [[nodiscard]] QString says(const char* banner = "answer") const { return find<ui::Banner>(banner)->text(); }
    [[nodiscard]] QString working() const { return find<ui::Working>()->text(); }
    void pick(const char* box, const QString& text) const { test::pick(find<QComboBox>(box), text); }

    void switchTo(GameVersion version, Rules rules = Rules::Game)
    {
        document.edit("switch", [=](Game& edited) {
            edited.version = version;
            edited.rules = rules;
        });
    }

    ui::GameDocument document;
    PageType page;
};

} // namespace yendor::test

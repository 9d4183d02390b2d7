#pragma once

#include "tests/support/pagetesting.h"
#include "ui/amulet/wording.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/chartview.h"
#include "ui/widgets/tableview.h"
#include "ui/widgets/working.h"

#include <QComboBox>
#include <QSignalSpy>

namespace yendor::ui::amuletpage {

/// Picks the item that starts with `text`, from the keyboard, in the box's open list.
inline void pick(QComboBox* box, const QString& text)
{
    const int wanted = box->findText(text, Qt::MatchStartsWith);
    QVERIFY2(wanted >= 0, qPrintable(text));
    box->showPopup();
    QTest::keyClick(box->view(), Qt::Key_Home);
    for (int step = 0; step < wanted; ++step) {
        QTest::keyClick(box->view(), Qt::Key_Down);
    }
    QTest::keyClick(box->view(), Qt::Key_Return);
}

/// A page on show, and what it says.
template <typename PageType>
struct Shown : test::ShownPage<PageType> {
    using test::ShownPage<PageType>::ShownPage;

    [[nodiscard]] QString says(const char* banner = "answer") const
    {
        return this->template find<Banner>(banner)->text();
    }
    [[nodiscard]] QString working() const { return this->template find<Working>()->text(); }
    void pick(const char* box, const QString& text) const
    {
        amuletpage::pick(this->template find<QComboBox>(box), text);
    }

    void switchTo(Version version, Rules rules = Rules::Game)
    {
        this->document.edit("switch", [=](Game& edited) {
            edited.version = version;
            edited.rules = rules;
        });
    }
};

} // namespace yendor::ui::amuletpage

#define QVERIFY_HAS(text, part) QVERIFY2((text).contains(part), qPrintable(text))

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

/// Goes to the item that starts with `text`, by the arrow keys.
inline void pick(QComboBox* box, const QString& text)
{
    const Qt::Key arrow = box->findText(text, Qt::MatchStartsWith) > box->currentIndex() ? Qt::Key_Down : Qt::Key_Up;
    for (int step = 0; step < box->count() && !box->currentText().startsWith(text); ++step) {
        QTest::keyClick(box, arrow);
    }
    QVERIFY2(box->currentText().startsWith(text), qPrintable(text));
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

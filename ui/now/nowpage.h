#pragma once

#include "core/words/nowsummary.h"
#include "ui/shell/page.h"

#include <memory>

namespace Ui {
class NowPage;
}

namespace yendor::ui {

class EntryList;

inline constexpr auto nowPageId = "now";

/// The first page: a card for each question that has an answer.
class NowPage : public Page
{
    Q_OBJECT

public:
    explicit NowPage(GameDocument& document);
    ~NowPage() override;

protected:
    void refresh() override;

private:
    void connectQuestion();
    void followLines(EntryList* list, const QList<now::Line>& lines);
    void showPrayer();
    void showQuestion();
    void showGift();

    std::unique_ptr<Ui::NowPage> m_ui;
    QList<now::Line> m_amulets;
    QList<now::Line> m_events;
};

} // namespace yendor::ui

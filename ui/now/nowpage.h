#pragma once

#include "core/words/nowsummary.h"
#include "ui/shell/tool.h"

namespace Ui {
class NowPage;
}

namespace yendor::ui {

class EntryList;

inline constexpr auto nowPageId = "now";

/// The first page: a card for each question, with an alert on top when something cannot wait. Its words are glance's.
class NowPage : public Page
{
    Q_OBJECT

public:
    explicit NowPage(GameDocument& document);
    ~NowPage() override;

protected:
    void refresh() override;

private:
    void followLines(EntryList* list, const QList<now::Line>& lines);
    void showAlert();
    void showPrayer();
    void showGift();
    void showPlan();
    void showLists();

    std::unique_ptr<Ui::NowPage> m_ui;
    QList<now::Line> m_amulets;
    QList<now::Line> m_events;
    Link m_alertLink;
    /// Counts the plans asked for, so that an overtaken one is never shown.
    quint64 m_plans = 0;
};

/// Its example is made of those of `parts`, in the chosen game if its gods are covered and otherwise in FIQHack.
[[nodiscard]] Tool nowTool(const QList<Tool>& parts);

} // namespace yendor::ui

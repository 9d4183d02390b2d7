#pragma once

#include <QList>

#include <algorithm>
#include <iterator>
#include <utility>

namespace yendor {

/// A list that is implicitly shared a chunk at a time. A copy that is changed near its end still shares all the rest,
/// so it costs little to make, to keep, and to compare with the original. Its functions are those of QList.
template <typename T>
class ChunkedList
{
public:
    struct Iterator {
        using iterator_category = std::random_access_iterator_tag;
        using value_type = T;
        using difference_type = qsizetype;

        const ChunkedList* list = nullptr;
        qsizetype index = 0;

        const T& operator*() const { return list->at(index); }
        const T* operator->() const { return &list->at(index); }
        const T& operator[](qsizetype count) const { return list->at(index + count); }
        Iterator& operator+=(qsizetype count) { return *this = *this + count; }
        Iterator& operator-=(qsizetype count) { return *this += -count; }
        Iterator& operator++() { return *this += 1; }
        Iterator& operator--() { return *this -= 1; }
        Iterator operator++(int) { return std::exchange(*this, *this + 1); }
        Iterator operator--(int) { return std::exchange(*this, *this - 1); }
        friend Iterator operator+(Iterator at, qsizetype count) { return {at.list, at.index + count}; }
        friend Iterator operator+(qsizetype count, Iterator at) { return at + count; }
        friend Iterator operator-(Iterator at, qsizetype count) { return at + -count; }
        friend qsizetype operator-(Iterator a, Iterator b) { return a.index - b.index; }
        friend auto operator<=>(Iterator, Iterator) = default;
    };

    ChunkedList() = default;

    ChunkedList(const QList<T>& items) { *this << items; } // NOLINT(*-explicit-*)

    ChunkedList(std::initializer_list<T> items) { *this << items; }

    [[nodiscard]] bool isEmpty() const { return m_chunks.isEmpty(); }
    [[nodiscard]] qsizetype size() const
    {
        return isEmpty() ? 0 : ((m_chunks.size() - 1) * chunkSize) + m_chunks.last().size();
    }
    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, size()}; }
    [[nodiscard]] auto rbegin() const { return std::reverse_iterator(end()); }
    [[nodiscard]] auto rend() const { return std::reverse_iterator(begin()); }

    [[nodiscard]] const T& at(qsizetype index) const { return m_chunks[index / chunkSize][index % chunkSize]; }
    [[nodiscard]] const T& operator[](qsizetype index) const { return at(index); }
    [[nodiscard]] T& operator[](qsizetype index) { return m_chunks[index / chunkSize][index % chunkSize]; }
    [[nodiscard]] T value(qsizetype index) const { return index >= 0 && index < size() ? at(index) : T(); }
    [[nodiscard]] const T& first() const { return at(0); }
    [[nodiscard]] const T& last() const { return m_chunks.last().last(); }

    /// How many items, from the first, are the same in both.
    [[nodiscard]] qsizetype commonPrefix(const ChunkedList& other) const
    {
        const auto [own, theirs] = std::ranges::mismatch(m_chunks, other.m_chunks);
        if (own == m_chunks.end() || theirs == other.m_chunks.end()) {
            return std::min(size(), other.size());
        }
        return ((own - m_chunks.begin()) * chunkSize) + (std::ranges::mismatch(*own, *theirs).in1 - own->begin());
    }

    ChunkedList& operator<<(const T& item)
    {
        (size() % chunkSize == 0 ? m_chunks.emplaceBack() : m_chunks.last()) << item;
        return *this;
    }

    ChunkedList& operator<<(const QList<T>& items)
    {
        for (const T& item : items) {
            *this << item;
        }
        return *this;
    }

    void insert(qsizetype index, const T& item)
    {
        if (index == size()) {
            *this << item;
        } else {
            editFrom(index, [&](QList<T>& tail, qsizetype at) { tail.insert(at, item); });
        }
    }

    void removeAt(qsizetype index)
    {
        editFrom(index, [](QList<T>& tail, qsizetype at) { tail.removeAt(at); });
    }

    void removeLast() { removeAt(size() - 1); }

    template <typename Test>
    qsizetype removeIf(Test test)
    {
        const qsizetype before = size();
        editFrom(std::ranges::find_if(*this, test).index, [&](QList<T>& tail, qsizetype) { tail.removeIf(test); });
        return before - size();
    }

    /// Stands in for a loop over writable iterators, which would copy every chunk.
    template <typename Test, typename Edit>
    void editIf(Test test, Edit edit)
    {
        for (Iterator item = begin(); item != end(); ++item) {
            if (test(*item)) {
                edit((*this)[item.index]);
            }
        }
    }

    friend bool operator==(const ChunkedList&, const ChunkedList&) = default;

private:
    static constexpr qsizetype chunkSize = 64;

    /// Calls `edit` with the items from the start of an index's chunk on, and that index among them.
    template <typename Edit>
    void editFrom(qsizetype index, Edit edit)
    {
        QList<T> tail(begin() + (index - (index % chunkSize)), end());
        edit(tail, index % chunkSize);
        m_chunks.resize(index / chunkSize);
        *this << tail;
    }

    /// All are full but the last, and none is empty.
    QList<QList<T>> m_chunks;
};

} // namespace yendor

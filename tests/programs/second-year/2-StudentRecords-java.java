import java.util.ArrayList;
import java.util.Scanner;

class Student {
    private int id;
    private float gpa;

    public Student(int id, float gpa) {
        this.id = id;
        this.gpa = gpa;
    }

    public int getId() {
        return id;
    }

    public float getGpa() {
        return gpa;
    }
}

public class StudentRecords {
    public static ArrayList<Student> quickSort(ArrayList<Student> list) {
        if (list.size() <= 1) {
            return list;
        }
        Student pivot = list.get(0);
        ArrayList<Student> smaller = new ArrayList<>();
        ArrayList<Student> bigger = new ArrayList<>();
        for (int i = 1; i < list.size(); i++) {
            if (list.get(i).getId() < pivot.getId()) {
                smaller.add(list.get(i));
            } else {
                bigger.add(list.get(i));
            }
        }
        ArrayList<Student> answer = quickSort(smaller);
        answer.add(pivot);
        answer.addAll(quickSort(bigger));
        return answer;
    }

    public static Student find(ArrayList<Student> list, int id, int first, int last) {
        if (first > last) {
            return null;
        }
        int middle = (first + last) / 2;
        if (list.get(middle).getId() == id) {
            return list.get(middle);
        } else if (list.get(middle).getId() > id) {
            return find(list, id, first, middle - 1);
        }
        return find(list, id, middle + 1, last);
    }

    public static void main(String[] args) {
        Scanner scnr = new Scanner(System.in);
        ArrayList<Student> students = new ArrayList<>();
        int howMany = Integer.parseInt(scnr.nextLine());
        for (int i = 0; i < howMany; i++) {
            String[] parts = scnr.nextLine().split(",");
            students.add(new Student(Integer.parseInt(parts[0]), Float.parseFloat(parts[1])));
        }
        students = quickSort(students);
        while (scnr.hasNextInt()) {
            int id = scnr.nextInt();
            Student s = find(students, id, 0, students.size() - 1);
            System.out.println(id + (s == null ? " is not enrolled" : " has GPA " + s.getGpa()));
        }
    }
}
